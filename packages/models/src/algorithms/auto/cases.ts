import { locate } from "../../data/corpus.ts";
import { historyOf, selectEvents, type UserHistory } from "../../data/history.ts";
import type { Goal } from "../../data/inner-split.ts";
import { type Query, queryOf } from "../../data/query.ts";
import { type InnerSplit, TrainingSet } from "../../data/training-set.ts";

/** A list that was asked for on an inner split, and what it should have held. */
export interface Case {
  readonly query: Query;
  /** Distinct. An item with no training events is -1, and may repeat. */
  readonly wanted: readonly number[];
  /** The same for all cases of one user, in any split. */
  readonly user: string;
}

/** The share of users who are also asked about with only a few of their events, as someone new would be. */
const SHORTENED = 0.25;
const SHORT_LENGTHS = [0, 1, 1, 2, 3, 3, 5, 5, 10];
const FIRST_LENGTHS = [2, 5, 20];

/** In random order, so that any first few are a sample. */
export function* casesOf(
  { train, heldOut }: InnerSplit,
  goal: Goal,
  likedFrom: number,
  random: () => number,
): Generator<Case> {
  const corpus = train.corpus();
  const later = new TrainingSet(heldOut, { parent: train }).history();
  const [userAt, itemAt] = locate(corpus, heldOut);
  for (const row of shuffled(userAt.length, random)) {
    const user = heldOut.userIds[row];
    const held = historyOf(later, row);
    const items = Array.from(held.items, (item) => itemAt[item]);
    const liked = [...items.keys()].filter((at) => held.ratings[at] >= likedFrom);
    const distinct = (positions: number[]): number[] =>
      [...new Set(positions.map((at) => held.items[at]))].map((item) => itemAt[item]);
    const known = queryOf(corpus, userAt[row]).history();
    if (goal === "future" && userAt[row] < 0) {
      // Newcomers show what follows a first few events.
      for (const first of FIRST_LENGTHS) {
        const events = joined(known, { ...held, items }, first);
        const wanted = distinct(liked.filter((at) => at >= first));
        if (wanted.length > 0)
          yield { user, wanted, query: { user: -1, history: () => events, seen: () => events.items } };
      }
    }
    // For the next item, each held-out event is a case, and then joins the history.
    const groups = goal === "next" ? liked.map((at) => [at]) : liked.length > 0 ? [liked] : [];
    for (const group of groups) {
      const history = goal === "next" ? joined(known, { ...held, items }, group[0]) : known;
      const wanted = distinct(group);
      const caseWith = (events: UserHistory): Case => ({
        user,
        wanted,
        query: { user: -1, history: () => events, seen: () => history.items },
      });
      yield caseWith(history);
      if (random() >= SHORTENED) continue;
      const [{ length }, kept] = [history.items, SHORT_LENGTHS[Math.floor(random() * SHORT_LENGTHS.length)]];
      if (kept >= length) continue;
      const positions =
        goal === "random"
          ? shuffled(length, random).subarray(0, kept).sort()
          : Array.from({ length: kept }, (_, at) => length - kept + at);
      yield caseWith(selectEvents(history, positions));
    }
  }
}

/** The history, and then those of the first `count` later events whose items it could know. */
function joined(history: UserHistory, later: UserHistory, count: number): UserHistory {
  const added = selectEvents(
    later,
    Array.from({ length: count }, (_, at) => at).filter((at) => later.items[at] >= 0),
  );
  const join = (key: "items" | "ratings" | "weights" | "times"): number[] =>
    Array.from(history[key] ?? []).concat(added[key] as number[]);
  if (added.items.length === 0) return history;
  return {
    items: join("items"),
    ratings: join("ratings"),
    weights: added.weights && join("weights"),
    times: added.times && join("times"),
  };
}

/** 0 up to `count`, by Fisher and Yates. */
export function shuffled(count: number, random: () => number): Int32Array {
  const order = new Int32Array(count);
  for (let at = 0; at < count; at++) {
    const other = Math.floor(random() * (at + 1));
    order[at] = order[other];
    order[other] = at;
  }
  return order;
}
