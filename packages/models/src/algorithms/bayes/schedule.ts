import { MatineeError } from "@matinee/core";
import type { Goal } from "../../data/inner-split.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import type { Effort } from "../effort.ts";
import { MOST_LEVELS } from "./ordinal.ts";

export interface BayesOptions {
  readonly effort?: Effort;
  readonly factors?: number;
  readonly sweeps?: number;
  readonly stretches?: number;
  readonly likelihood?: "ordinal" | "normal";
  readonly bursts?: boolean;
  readonly neighbours?: boolean;
  readonly drift?: boolean;
}

export type Schedule = Required<BayesOptions>;

interface Preset {
  /** With the two biases, these counts fill whole cache lines. */
  readonly factors: number;
  /** For the smallest data; larger data gets down to 30% of each. */
  readonly sweeps: number;
  readonly stretches: number;
}

/** Few ratings cannot pin down many factors. They gain more from a longer chain, kept in more stretches. */
const PRESETS: Record<Effort, Record<"thin" | "small" | "large", Preset>> = {
  fast: {
    thin: { factors: 6, sweeps: 120, stretches: 3 },
    small: { factors: 14, sweeps: 120, stretches: 6 },
    large: { factors: 30, sweeps: 90, stretches: 6 },
  },
  default: {
    thin: { factors: 6, sweeps: 240, stretches: 4 },
    small: { factors: 30, sweeps: 480, stretches: 14 },
    large: { factors: 62, sweeps: 240, stretches: 13 },
  },
  best: {
    thin: { factors: 14, sweeps: 1200, stretches: 12 },
    small: { factors: 62, sweeps: 4000, stretches: 64 },
    large: { factors: 254, sweeps: 1100, stretches: 22 },
  },
};
const FEWEST_LARGE = 400_000;
/** With fewer ratings than this for each user and item, time and size would follow the rows, and buy nothing. */
const FEWEST_PER_ROW = 4;
const MOST_SMALL_ROWS = 10_000;

/** A user or an item takes about as long to draw as this many ratings. */
const ROW_COST = 20;

/** Accuracy only grows with the sweeps, so the defaults are a budget of time: larger data gets fewer sweeps. */
export function scheduleFor({ data, levels }: TrainingSet, options: BayesOptions, goal?: Goal): Schedule {
  const { effort = "default", bursts = true } = options;
  const [{ length }, rows] = [data.ratings, data.userIds.length + data.itemIds.length];
  const isThin = length < FEWEST_PER_ROW * rows && rows > MOST_SMALL_ROWS;
  const preset = PRESETS[effort][isThin ? "thin" : length < FEWEST_LARGE ? "small" : "large"];
  const size = length + ROW_COST * rows;
  const share = Math.min(1, Math.max(0.3, (size / 130_000) ** -0.27));
  const {
    neighbours = effort !== "fast" && !isThin,
    drift = effort !== "fast" && goal === "future",
    factors = preset.factors,
    sweeps = Math.round(preset.sweeps * share),
    stretches = Math.round(preset.stretches * share),
  } = options;
  const stepped = levels.values.length >= 2 && levels.values.length <= MOST_LEVELS;
  const { likelihood = stepped ? "ordinal" : "normal" } = options;
  if (likelihood === "ordinal" && !stepped) {
    const found = `2 to ${MOST_LEVELS} distinct ratings, and the data has ${levels.values.length}`;
    throw new MatineeError("BAD_OPTION", `bayes: likelihood=ordinal needs ${found}.`);
  }
  const isTimed = data.times !== undefined;
  return {
    effort,
    factors,
    sweeps,
    stretches,
    likelihood,
    neighbours,
    bursts: bursts && isTimed,
    drift: drift && isTimed,
  };
}
