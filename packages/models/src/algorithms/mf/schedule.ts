// The constants here were found by coordinate search on inner splits of six rating sets, of 80,000 to 9 million rows.
// They hold on any rating scale, because the descent works on standardised ratings.

import type { Side } from "../../data/side.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import type { Effort } from "../effort.ts";

export interface MfOptions {
  readonly effort?: Effort;
  readonly factors?: number;
  readonly epochs?: number;
  readonly rate?: number;
  readonly penalty?: number;
}

export interface Schedule extends Required<MfOptions> {
  /** The standard deviation of the first factors. */
  readonly spread: number;
  /** 8 million over the number of ratings, kept from 1 to 100. Small data gets more epochs and stronger priors. */
  readonly sizeRatio: number;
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

/** Below this many ratings, the constants above were not tried. */
export const SMALL = 50_000;
const MOST_STRETCH = 4;

export function scheduleFor({ data, scale }: TrainingSet, options: MfOptions): Schedule {
  // Far outliers, as in counts of plays, need long vectors, on which the usual step would overshoot.
  const farthest = Math.max(scale.max - scale.mean, scale.mean - scale.min) / scale.unit;
  const { effort = "default", rate = Number(Math.min(0.047, 0.3 / farthest).toPrecision(2)) } = options;
  const sizeRatio = Math.min(100, Math.max(1, 8e6 / data.ratings.length));
  // Factors grow from almost nothing at a pace set by the steps that each row takes, and small data has few.
  const stretch = Math.min(MOST_STRETCH, Math.max(1, Math.sqrt(SMALL / data.ratings.length)));
  const {
    factors = EFFORTS[effort].factors,
    epochs = Math.round(EFFORTS[effort].epochs * sizeRatio ** 0.25 * stretch),
  } = options;
  // Where data is scarce, a model with more room needs holding back more.
  const { penalty = Number((0.95 * (factors / 32) ** (0.2 * Math.min(1, Math.log10(sizeRatio)))).toFixed(2)) } =
    options;
  // Tiny factors let the strong ones emerge first, which generalises better but takes a few epochs.
  const spread = Math.min(0.1, Math.max(0.003, 8 / epochs ** 3));
  return { effort, factors, epochs, rate, penalty, spread, sizeRatio };
}

/** The learning rate when `progress`, from 0 to 1, of the descent is done. */
export function rateAt({ rate }: Schedule, progress: number): number {
  return rate * ((1 - progress) ** 0.72 + 0.01);
}

/** A row with n ratings has `scale (n weight (n / 100)^power + prior)` on its factors, and `bias` on its bias. */
export type Penalties = Readonly<Record<"scale" | "weight" | "power" | "prior" | "bias", number>>;

export function penaltiesFor({ penalty: scale, sizeRatio }: Schedule, side: Side): Penalties {
  const { penalty: weight, penaltyPower: power, prior, priorPower, biasPrior } = SIDES[side];
  return { scale, weight, power, prior: prior * sizeRatio ** priorPower, bias: Math.max(1, scale) * biasPrior };
}

export function factorPenalty({ scale, weight, power, prior }: Penalties, count: number): number {
  return scale * (count * weight * (count / 100) ** power + prior);
}

/** What the kernel needs beside a row's bias: its step, and its two penalties for each rating. */
export function headerOf(schedule: Schedule, side: Side, count: number): [number, number, number] {
  const step = SIDES[side].step * ((count + 50) / 150) ** SIDES[side].stepPower;
  const penalties = penaltiesFor(schedule, side);
  // A stronger pull towards zero would overshoot it.
  const most = 0.5 / (schedule.rate * step);
  return [step, Math.min(most, factorPenalty(penalties, count) / count), Math.min(most, penalties.bias / count)];
}
