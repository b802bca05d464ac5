import { sum } from "@matinee/core";
import { invert } from "../../maths/invert.ts";
import type { Arena, Struct } from "../../runtime/arena.ts";

export type Ordinal = Struct<"Ordinal">;

/** More distinct ratings than this are taken as real numbers. */
export const MOST_LEVELS = 21;
const FAR = 1000;
const FIRST_PRECISION = 5;
/** The prior on the log widths' covariance: this many users' worth of independent widths with this variance. */
const PRIOR_USERS = 20;
const PRIOR_VARIANCE = 0.05;

/** Every user starts with the cutpoints that would turn a standard normal into the ratings' overall distribution. */
export function allocateOrdinal(
  arena: Arena,
  levels: ArrayLike<number>,
  counts: readonly number[],
  users: number,
): Ordinal {
  const inner = Math.max(0, levels.length - 2);
  const below = counts.map((_, level) => sum(counts.slice(0, level)) / sum(counts));
  const cutpoints = [-FAR, ...below.slice(1).map((share) => arena.kernels.normalQuantile(share)), FAR];
  const logWidths = Float32Array.from({ length: inner }, (_, at) =>
    Math.log(Math.max(1e-3, cutpoints[at + 2] - cutpoints[at + 1])),
  );
  logWidths.forEach((logWidth, at) => {
    cutpoints[at + 2] = cutpoints[at + 1] + Math.exp(logWidth);
  });
  const ordinal = arena.struct("Ordinal", {
    levels: levels.length,
    steps: arena.copy(Float32Array.from(levels, (level, at) => level - (levels[at - 1] ?? 0))),
    cutpoints: repeat(arena, levels.length > 0 ? cutpoints : [], users),
    shares: arena.copy(logWidths.map((_, at) => (below[at + 1] + below[at + 2]) / 2)),
    logWidths: repeat(arena, logWidths, users),
    priorMeans: arena.copy(logWidths),
    priorPrecisions: arena.floats(inner * inner),
  });
  for (let at = 0; at < inner; at++) ordinal.priorPrecisions[at * (inner + 1)] = FIRST_PRECISION;
  return ordinal;
}

function repeat(arena: Arena, values: ArrayLike<number>, times: number): Float32Array {
  const repeated = arena.floats(values.length * times);
  for (let at = 0; at < repeated.length; at++) repeated[at] = values[at % values.length];
  return repeated;
}

/**
 * Fits the prior of the log widths to their current draws. Its full covariance is what learns that a user who skips
 * one half star skips them all.
 */
export function fitWidthPrior({ logWidths, priorMeans, priorPrecisions }: Ordinal): void {
  const size = priorMeans.length;
  const users = logWidths.length / size;
  const sums = new Float64Array(size);
  const products = new Float64Array(size * size);
  for (let start = 0; start < logWidths.length; start += size) {
    for (let row = 0; row < size; row++) {
      const value = logWidths[start + row];
      sums[row] += value;
      for (let column = 0; column <= row; column++) products[row * size + column] += value * logWidths[start + column];
    }
  }
  const covariance = products.map((_, at) => {
    const [column, row] = [Math.floor(at / size), at % size].sort((a, b) => a - b);
    const scatter = products[row * size + column] - (sums[row] * sums[column]) / users;
    return (scatter + (row === column ? PRIOR_USERS * PRIOR_VARIANCE : 0)) / (users + PRIOR_USERS);
  });
  // The means of a few users would wander without limit, so they are held near where they were.
  priorMeans.set(sums.map((total, at) => (total + PRIOR_USERS * priorMeans[at]) / (users + PRIOR_USERS)));
  priorPrecisions.set(invert(covariance, size));
}
