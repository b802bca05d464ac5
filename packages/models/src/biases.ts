import type { Corpus } from "./corpus.ts";
import type { Taste } from "./definition.ts";
import { areFinite, holds } from "./file/soundness.ts";
import type { UserRatings } from "./history.ts";
import type { Side } from "./side.ts";
import type { TrainingSet } from "./training-set.ts";

/** rating = mean + user[u] + item[i] */
export interface Biases {
  readonly mean: number;
  readonly user: Float64Array;
  readonly item: Float64Array;
  /** What shrinks a new user's bias. Missing when users have none. */
  readonly userLambda?: number;
}

export function areSoundBiases({ mean, user, item, userLambda = 0 }: Biases, { userIds, itemIds }: Corpus): boolean {
  return (
    areFinite(mean, userLambda) &&
    holds(Float64Array, userIds.length, user) &&
    holds(Float64Array, itemIds.length, item)
  );
}

/** An unknown user or item, given as -1, adds nothing. */
export function sumBiases({ mean, user, item }: Biases, userIndex: number, itemIndex: number): number {
  return mean + (userIndex < 0 ? 0 : user[userIndex]) + (itemIndex < 0 ? 0 : item[itemIndex]);
}

/** The residuals of each user, or of each item, added up. */
export function residualSums(training: TrainingSet, biases: Biases, side: Side): Float64Array {
  const { counts, sums } = training.totals[side];
  const own = biases[side];
  const other = side === "user" ? biases.item : biases.user;
  const residuals = new Float64Array(own.length);
  // Only the other side's biases need a pass over the rows.
  const partners = other.some(Boolean) ? training.partnerSums.of(side, other) : residuals;
  for (let at = 0; at < own.length; at++)
    residuals[at] = sums[at] - counts[at] * (biases.mean + own[at]) - partners[at];
  return residuals;
}

export function userBiasOf({ mean, item, userLambda }: Biases, { items, ratings }: UserRatings): number {
  if (userLambda === undefined) return 0;
  let residuals = 0;
  for (let at = 0; at < items.length; at++) residuals += ratings[at] - mean - item[items[at]];
  return residuals / (items.length + userLambda);
}

export function biasTaste({ mean, item }: Biases, userBias: number): Taste {
  return {
    estimate: (at) => mean + userBias + item[at],
    scoreAll() {
      const scores = new Float32Array(item.length);
      for (let at = 0; at < item.length; at++) scores[at] = mean + userBias + item[at];
      return scores;
    },
  };
}
