import { excerpt, type Id, MatineeError } from "@matinee/core";
import type { Corpus, Scale } from "../data/corpus.ts";
import { inTimeOrder, joinHistories, selectEvents, type UserHistory } from "../data/history.ts";
import { ANYONE, isEmpty, type Query } from "../data/query.ts";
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

interface Known {
  readonly corpus: Corpus;
  /** Without one, every row is an event. */
  readonly scale?: Scale;
  readonly sequential: boolean;
  finder(): Finder;
  queryOf(user: Id): Query;
}

/** Turns whatever a caller gives as a user into a query. */
export class Users {
  private readonly serving: () => Known;
  private readonly queries = new WeakMap<object, Query>();

  /** `serving` gives the model as it stands, so that someone who was folded in outlasts an update. */
  constructor(serving: () => Known) {
    this.serving = serving;
  }

  queryOf(user: User): Query {
    if (isId(user)) return this.serving().queryOf(user);
    const query = this.queries.get(typeof user === "object" && user && "ratings" in user ? this.foldIn(user) : user);
    if (query) return query;
    const message = `A user is an id, { ratings }, or what this model's foldIn returned, not ${excerpt(user)}.`;
    throw new MatineeError("BAD_OPTION", message);
  }

  foldIn(user: NewUser): FoldedUser {
    checkKeys("Someone new", user, ["ratings", "outOf", "user"]);
    if (user.user !== undefined && !isId(user.user))
      throw new MatineeError("BAD_OPTION", `user must be an id, not ${excerpt(user.user)}.`);
    const serving = this.serving();
    const { corpus, scale } = serving;
    const { rows, unmatched } = matchRows(user, serving.finder(), scale);
    const scorable = rows.filter(({ item }) => item < corpus.itemCount);
    const given = inTimeOrder<UserHistory>(
      scale
        ? this.ratingsIn(scorable)
        : {
            items: scorable.map(({ item }) => item),
            ratings: scorable.map(() => corpus.scale.max),
            weights: scorable.map(({ weight }) => weight),
            times: scorable.some(({ time }) => !Number.isNaN(time)) ? scorable.map(({ time }) => time) : undefined,
          },
    );
    const known = user.user === undefined ? ANYONE : serving.queryOf(user.user);
    const history = isEmpty(known) ? given : joinHistories(known.history(), given, scale ? "ratings" : "events");
    const seen = Array.from(known.seen()).concat(rows.map(({ item }) => item));
    const folded = { matched: given.items.length, unmatched };
    this.queries.set(folded, { user: -1, history: () => history, seen: () => seen });
    return folded;
  }

  /** The order of the rows counts only for a model of sequences: to settle ties in time, or where it knows no times. */
  private ratingsIn(rows: readonly MatchedRow[]): UserHistory {
    const latest = latestRatings(rows);
    if (!this.serving().sequential) return latest;
    if (!latest.times && this.serving().corpus.history.times) return { ...latest, unordered: true };
    const placeOf = new Map(rows.map(({ item }, at) => [item, at]));
    const places = latest.items.map((item) => placeOf.get(item) as number);
    return selectEvents(
      latest,
      [...places.keys()].sort((a, b) => places[a] - places[b]),
    );
  }
}
