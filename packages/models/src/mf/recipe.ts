// The constants here were found by coordinate search on inner splits of six rating sets, of 80,000 to 9 million rows.
// They hold on any rating scale, because the descent works on standardised ratings.

import type { Effort } from "../effort.ts";
import type { Side } from "../side.ts";
import type { TrainingSet } from "../training-set.ts";

export interface MfOptions {
  readonly effort?: Effort;
  readonly factors?: number;
  readonly epochs?: number;
  readonly rate?: number;
  readonly penalty?: number;
}

export interface Recipe extends Required<MfOptions> {
  /** The standard deviation of the first factors. */
  readonly spread: number;
  /** From 1, for 8 million ratings or more, to 100. Small data gets more epochs and stronger priors. */
  readonly smallness: number;
}

const EFFORTS: Record<Effort, { factors: number; epochs: number }> = {
  fast: { factors: 16, epochs: 7 },
  default: { factors: 32, epochs: 10 },
  best: { factors: 64, epochs: 16 },
};

/** With x a row's ratings in hundreds, its step is step x^stepPower and its penalty is penalty x^penaltyPower. */
const SIDES: Record<
  Side,
  Record<"step" | "stepPower" | "penalty" | "penaltyPower" | "prior" | "priorPower" | "biasPrior", number>
> = {
  user: { step: 1, stepPower: 0.2, penalty: 0.021, penaltyPower: -0.11, prior: 1.35, priorPower: 0.18, biasPrior: 4.5 },
  item: {
    step: 0.5,
    stepPower: -0.16,
    penalty: 0.054,
    penaltyPower: -0.15,
    prior: 1.4,
    priorPower: 0.42,
    biasPrior: 2,
  },
};

export function recipeFor({ data, scale }: TrainingSet, options: MfOptions): Recipe {
  // Far outliers, as in counts of plays, need long vectors, on which the usual step would overshoot.
  const farthest = Math.max(scale.max - scale.mean, scale.mean - scale.min) / scale.unit;
  const { effort = "default", rate = Number(Math.min(0.047, 0.3 / farthest).toPrecision(2)) } = options;
  const smallness = Math.min(100, Math.max(1, 8e6 / data.ratings.length));
  const { factors = EFFORTS[effort].factors, epochs = Math.round(EFFORTS[effort].epochs * smallness ** 0.25) } =
    options;
  // Where data is scarce, a model with more room needs holding back more.
  const { penalty = Number((0.95 * (factors / 32) ** (0.2 * Math.min(1, Math.log10(smallness)))).toFixed(2)) } =
    options;
  // Tiny factors let the strong ones emerge first, which generalises better but takes a few epochs.
  const spread = Math.min(0.1, Math.max(0.003, 8 / epochs ** 3));
  return { effort, factors, epochs, rate, penalty, spread, smallness };
}

/** The learning rate when `progress`, from 0 to 1, of the descent is done. */
export function rateAt({ rate }: Recipe, progress: number): number {
  return rate * ((1 - progress) ** 0.72 + 0.01);
}

/** The L2 penalties, over all its ratings, on the factors and on the bias of a row with `count` ratings. */
export function penaltiesOf(
  recipe: Pick<Recipe, "penalty" | "smallness">,
  side: Side,
  count: number,
): { factors: number; bias: number } {
  const { penalty, penaltyPower, prior, priorPower, biasPrior } = SIDES[side];
  const factors = count * penalty * (count / 100) ** penaltyPower + prior * recipe.smallness ** priorPower;
  return { factors: recipe.penalty * factors, bias: Math.max(1, recipe.penalty) * biasPrior };
}

/** What the kernel needs beside a row's bias: its step, and its two penalties for each rating. */
export function headerOf(recipe: Recipe, side: Side, count: number): [number, number, number] {
  const step = SIDES[side].step * ((count + 50) / 150) ** SIDES[side].stepPower;
  const { factors, bias } = penaltiesOf(recipe, side, count);
  // A stronger pull towards zero would overshoot it.
  const most = 0.5 / (recipe.rate * step);
  return [step, Math.min(most, factors / count), Math.min(most, bias / count)];
}
