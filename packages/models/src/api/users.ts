import { excerpt, type Id, MatineeError } from "@matinee/core";
import { type Corpus, rowOf, type Scale } from "../data/corpus.ts";
import { orderByTime, selectEvents, type UserHistory } from "../data/history.ts";
import { type Query, queryOf } from "../data/query.ts";
import { checkKeys, isId } from "../lists/options.ts";
import type { Finder } from "./matching/finder.ts";
import { latestRatings, type MatchedRow, matchRows, type NewUser, type Unmatched } from "./matching/own-rows.ts";

/** Someone new, whose rows have been matched to the model's items. */
export interface FoldedUser {
  readonly matched: number;
  readonly unmatched: readonly Unmatched[];
}

/** A user's id, or someone new. */
export type User = Id | NewUser | FoldedUser;

/** Turns whatever a caller gives as a user into a query. */
export class Users {
  private readonly corpus: Corpus;
  private readonly finder: () => Finder;
  private readonly scale?: Scale;
  private readonly sequential: boolean;
  private readonly queries = new WeakMap<object, Query>();

  /** Without a scale, every row is an event. */
  constructor(corpus: Corpus, finder: () => Finder, scale: Scale | undefined, sequential = false) {
    this.sequential = sequential;
    this.corpus = corpus;
    this.finder = finder;
    this.scale = scale;
  }

  queryOf(user: User): Query {
    if (isId(user)) return queryOf(this.corpus, rowOf(this.corpus.users, user, this.corpus.userCount));
    const query = this.queries.get(typeof user === "object" && user && "ratings" in user ? this.foldIn(user) : user);
    if (query) return query;
    const message = `A user is an id, { ratings }, or what this model's foldIn returned, not ${excerpt(user)}.`;
    throw new MatineeError("BAD_OPTION", message);
  }

  foldIn(user: NewUser): FoldedUser {
    checkKeys("Someone new", user, ["ratings", "outOf"]);
    const { rows, unmatched } = matchRows(user, this.finder(), this.scale);
    const scorable = rows.filter(({ item }) => item < this.corpus.itemCount);
    const history = inTimeOrder(
      this.scale
        ? this.ratingsIn(scorable)
        : {
            items: scorable.map(({ item }) => item),
            ratings: scorable.map(() => this.corpus.scale.max),
            weights: scorable.map(({ weight }) => weight),
            times: scorable.some(({ time }) => !Number.isNaN(time)) ? scorable.map(({ time }) => time) : undefined,
          },
    );
    const seen = rows.map(({ item }) => item);
    const folded = { matched: history.items.length, unmatched };
    this.queries.set(folded, { user: -1, history: () => history, seen: () => seen });
    return folded;
  }

  /** The order of the rows counts only for a model of sequences: to settle ties in time, or where it knows no times. */
  private ratingsIn(rows: readonly MatchedRow[]): UserHistory {
    const latest = latestRatings(rows);
    if (!this.sequential) return latest;
    if (!latest.times && this.corpus.history.times) return { ...latest, unordered: true };
    const placeOf = new Map(rows.map(({ item }, at) => [item, at]));
    const places = latest.items.map((item) => placeOf.get(item) as number);
    return selectEvents(
      latest,
      [...places.keys()].sort((a, b) => places[a] - places[b]),
    );
  }
}

function inTimeOrder(events: UserHistory): UserHistory {
  if (!events.times) return events;
  const times = Float64Array.from(events.times, Math.floor);
  const order = new Int32Array(times.length);
  return orderByTime(times, order) ? selectEvents({ ...events, times }, order) : { ...events, times };
}
