import { intern, sum } from "@matinee/core";
import * as v from "valibot";
import { real } from "../maths/soundness.ts";
import type { Arena } from "../runtime/arena.ts";
import type { Scale } from "./corpus.ts";
import type { RatingMatrix, UserHistory } from "./history.ts";

/** How list models read a user's events of one item. */
export interface Confidence {
  /** A rating from here up is a like. */
  readonly likedFrom: number;
  /** A rating below this is a dislike. */
  readonly dislikedBelow: number;
  /** The weight of any other rating, which still shows that the item caught the user's eye, and that of a dislike. */
  readonly lukewarm: number;
  readonly disliked: number;
  /** The summed weight of an ordinary pair, which counts as 1. */
  readonly typicalWeight: number;
}

export const confidenceSchema: v.GenericSchema<unknown, Confidence> = v.object({
  likedFrom: real,
  dislikedBelow: real,
  lukewarm: real,
  disliked: real,
  typicalWeight: real,
});

/** Each user's distinct items, in order of first appearance. A value is above 0 for interest, and below it for a dislike. */
interface Interactions {
  readonly starts: Int32Array;
  readonly members: Int32Array;
  readonly values: Float32Array;
}

/** Dislikes lie in this share of the way up from the lowest rating to the mean. */
const DISLIKED_SHARE = 0.5;
/** Past this, a pair's summed weight overflows 32 bits. */
const MOST_WEIGHT = 3.4e38;

export function confidenceFor({ min, mean }: Scale, weights: Float32Array | undefined): Confidence {
  return {
    likedFrom: Math.fround(mean),
    dislikedBelow: Math.fround(min + DISLIKED_SHARE * (mean - min)),
    lukewarm: 0.3,
    disliked: -0.03,
    typicalWeight: weights ? typicalOf(weights) : 1,
  };
}

export function typicalOf(weights: Float32Array): number {
  return Math.exp(sum(weights.map(Math.log)) / weights.length);
}

/** The logarithm keeps a thousand plays from counting for a thousand times one. */
export function confidenceOf(confidence: Confidence, rating: number, weight: number): number {
  const { likedFrom, dislikedBelow, lukewarm, disliked, typicalWeight } = confidence;
  const stored = Math.fround(rating);
  const liking = stored >= likedFrom ? 1 : stored < dislikedBelow ? disliked : lukewarm;
  return weight === typicalWeight ? liking : liking * Math.log2(1 + Math.min(weight, MOST_WEIGHT) / typicalWeight);
}

export function interactionsOf(
  arena: Arena,
  matrix: RatingMatrix,
  itemCount: number,
  confidence: Confidence,
): Interactions {
  const { items, codes, levels, weights } = matrix;
  const starts = arena.ints(matrix.starts.length);
  const [members, values] = [arena.ints(items.length), arena.floats(items.length)];
  const entryOf = new Int32Array(itemCount).fill(-1);
  const ratings = new Float32Array(itemCount);
  let count = 0;
  for (let user = 0; user + 1 < starts.length; user++) {
    for (let at = matrix.starts[user], end = matrix.starts[user + 1]; at < end; at++) {
      const item = items[at];
      if (entryOf[item] < starts[user]) {
        entryOf[item] = count;
        members[count++] = item;
      }
      values[entryOf[item]] += weights ? weights[at] : 1;
      ratings[item] = levels[codes[at]];
    }
    for (let at = starts[user]; at < count; at++)
      values[at] = confidenceOf(confidence, ratings[members[at]], values[at]);
    starts[user + 1] = count;
  }
  return { starts, members: members.subarray(0, count), values: values.subarray(0, count) };
}

/** One user's row of the same, with the position in their history of each item's last event. */
export function interactionsIn(
  { items, ratings, weights }: UserHistory,
  confidence: Confidence,
): { members: number[]; values: number[]; lasts: number[]; entryOf: Map<number, number> } {
  const entryOf = new Map<number, number>();
  const [members, totals, lasts]: number[][] = [[], [], []];
  for (let at = 0; at < items.length; at++) {
    const entry = intern(entryOf, items[at]);
    members[entry] = items[at];
    // An event that was given no weight is an ordinary one.
    totals[entry] = (entry < totals.length ? totals[entry] : 0) + (weights?.[at] || confidence.typicalWeight);
    lasts[entry] = at;
  }
  const values = totals.map((weight, entry) => confidenceOf(confidence, ratings[lasts[entry]], weight));
  return { members, values, lasts, entryOf };
}
