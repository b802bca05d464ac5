import { sum } from "@matinee/core";
import type { TrainingSet } from "../data/training-set.ts";
import { type Biases, residualSums } from "./biases.ts";

export interface BaselineOptions {
  readonly userLambda?: number;
  readonly itemLambda?: number;
}

const MOST_ROUNDS = 100;
/** The typical bias, in standard deviations, has settled once it moves less than this. */
const TOLERANCE = 1e-4;
/** The range of a learnt lambda. Outside it lie only data too small to learn one from. */
const [LEAST_LAMBDA, MOST_LAMBDA] = [0.5, 100];

/** The biases of `baseline`, which other algorithms build on. */
export function fitBaseline(training: TrainingSet, options: BaselineOptions = {}): Biases & Required<BaselineOptions> {
  const { totals, scale, data } = training;
  const biases = {
    mean: scale.mean,
    user: new Float64Array(data.userIds.length),
    item: new Float64Array(data.itemIds.length),
  };
  const given = { user: options.userLambda, item: options.itemLambda };
  const lambdas = { user: given.user ?? 5, item: given.item ?? 5 };
  for (let round = 0, moved = Infinity; round < MOST_ROUNDS && moved > TOLERANCE * scale.unit; round++) {
    moved = 0;
    rebalance(biases, lambdas);
    for (const side of ["item", "user"] as const) {
      const residuals = residualSums(training, biases, side);
      const { counts } = totals[side];
      const own = biases[side];
      let squaredMoves = 0;
      for (let at = 0; at < own.length; at++) {
        const move = (residuals[at] - lambdas[side] * own[at]) / (counts[at] + lambdas[side]);
        own[at] += move;
        squaredMoves += move * move;
      }
      moved += Math.sqrt(squaredMoves / own.length);
      lambdas[side] = given[side] ?? likeliestLambda(own, counts, lambdas[side], noiseOf(training, biases));
    }
  }
  return { ...biases, userLambda: lambdas.user, itemLambda: lambdas.item };
}

/** Moves a constant from one side to the other, which only the penalty feels and alternating steps do very slowly. */
function rebalance({ user, item }: Biases, lambdas: Record<"user" | "item", number>): void {
  const shift =
    (lambdas.item * sum(item) - lambdas.user * sum(user)) / (lambdas.user * user.length + lambdas.item * item.length) ||
    0;
  for (let at = 0; at < user.length; at++) user[at] += shift;
  for (let at = 0; at < item.length; at++) item[at] -= shift;
}

/** The ratings' variance less what the biases explain. */
function noiseOf({ totals, scale, data }: TrainingSet, biases: Biases): number {
  let explained = 0;
  for (const side of ["user", "item"] as const) {
    const { counts, sums } = totals[side];
    for (let at = 0; at < counts.length; at++) explained += biases[side][at] * (sums[at] - counts[at] * scale.mean);
  }
  return Math.max(0, scale.unit ** 2 - explained / data.ratings.length);
}

/** MacKay's (1992) update: the noise times the biases' effective number, over their sum of squares. */
function likeliestLambda(biases: Float64Array, counts: Int32Array, lambda: number, noise: number): number {
  let effective = 0;
  let squares = 0;
  for (let at = 0; at < biases.length; at++) {
    effective += counts[at] / (counts[at] + lambda);
    squares += biases[at] * biases[at];
  }
  return Math.min(MOST_LAMBDA, Math.max(LEAST_LAMBDA, (noise * effective) / squares || MOST_LAMBDA));
}
