import * as v from "valibot";
import type { Corpus } from "../data/corpus.ts";
import type { UserHistory } from "../data/history.ts";
import type { PublicItems } from "../data/public-items.ts";
import type { Side } from "../data/side.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { type Rows, without } from "../maths/removal.ts";
import { doubles, haveLength, real } from "../maths/soundness.ts";

/** rating = mean + user[u] + item[i] */
export interface Biases {
  readonly mean: number;
  readonly user: Float64Array;
  readonly item: Float64Array;
  /** What shrinks a new user's bias. Missing when users have none. */
  readonly userLambda?: number;
}

export const biasesSchema: v.GenericSchema<unknown, Biases> = v.object({
  mean: real,
  user: doubles,
  item: doubles,
  userLambda: v.optional(real),
});

export function areSoundBiases({ user, item }: Biases, { userCount, itemCount }: Corpus): boolean {
  return haveLength(userCount, user) && haveLength(itemCount, item);
}

/** An unknown user or item, given as -1, adds nothing. */
export function sumBiases({ mean, user, item }: Biases, userIndex: number, itemIndex: number): number {
  return mean + (userIndex < 0 ? 0 : user[userIndex]) + (itemIndex < 0 ? 0 : item[itemIndex]);
}

/** The biases of these users and items, in their order. */
export function biasesAt({ mean, user, item }: Biases, users: Int32Array, items: Int32Array): Biases {
  const select = (values: Float64Array, rows: Int32Array): Float64Array => {
    const selected = new Float64Array(rows.length);
    for (let at = 0; at < rows.length; at++) if (rows[at] >= 0) selected[at] = values[rows[at]];
    return selected;
  };
  return { mean, user: select(user, users), item: select(item, items) };
}

/** The residuals of each user, or of each item, added up. */
export function residualSums(training: TrainingSet, biases: Biases, side: Side): Float64Array {
  const { counts, sums } = training.totals[side];
  const own = biases[side];
  const other = side === "user" ? biases.item : biases.user;
  const residuals = new Float64Array(own.length);
  // Only the other side's biases need a pass over the rows.
  const partners = other.some(Boolean) ? training.partnerSums().of(side, other) : residuals;
  for (let at = 0; at < own.length; at++)
    residuals[at] = sums[at] - counts[at] * (biases.mean + own[at]) - partners[at];
  return residuals;
}

export function userBiasOf({ mean, item, userLambda }: Biases, { items, ratings }: UserHistory): number {
  if (userLambda === undefined || items.length === 0) return 0;
  let residuals = 0;
  for (let at = 0; at < items.length; at++) residuals += ratings[at] - mean - item[items[at]];
  return residuals / (items.length + userLambda);
}

export function biasesWithout(biases: Biases, users: Rows): Biases {
  return { ...biases, user: without(biases.user, users) };
}

export function publicBiases(biases: Biases, items: PublicItems): Biases {
  return { ...biases, user: new Float64Array(), item: items.select(biases.item) };
}
