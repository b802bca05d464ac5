import { type Dataset, feedbackOf } from "@matinee/core";
import { harvardxSplit, nextSplit, randomSplit, type SampleKind, timeSplit } from "@matinee/split";

/** What a model will be asked for: ratings or events like any others, those to come, or each user's very next. */
export type Goal = "random" | "future" | "next";

export const GOALS: readonly Goal[] = ["random", "future", "next"];

interface InnerOptions {
  readonly goal: Goal;
  readonly seed: number;
  readonly sampleKind?: SampleKind;
  /** The share to hold out, or for `next`, how many of each user's rows. */
  readonly size?: number;
}

/** Splits training rows as the goal will split the world. Without times, the future is like any other rows. */
export function splitFor<Data extends Dataset>(data: Data, options: InnerOptions): { train: Data; heldOut: Data } {
  const { goal, size, ...rest } = options;
  if (goal === "next") return nextSplit(data, { rows: size });
  const random = feedbackOf(data) === "ratings" ? harvardxSplit : randomSplit;
  const split = goal === "future" && data.times ? timeSplit : random;
  return split(data, { ...rest, holdout: size }) as { train: Data; heldOut: Data };
}
