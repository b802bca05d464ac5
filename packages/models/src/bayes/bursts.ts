import { firstAtLeast } from "@matinee/core";
import type { Arena, Struct } from "../kernels/arena.ts";
import { SCALES } from "../kernels/layout.generated.ts";

/** At each scale, the longest pause in seconds that leaves a burst unbroken. */
const GAPS: readonly number[] & { length: typeof SCALES } = [0, 60, 3600, 30 * 86_400];
const FIRST_PRECISION = 100;

export type Bursts = Struct<"Bursts">;

/** How many scales a pause breaks. An unknown one, NaN, breaks them all. */
function scalesBrokenBy(pause: number): number {
  let broken = 0;
  while (broken < SCALES && !(pause <= GAPS[broken])) broken++;
  return broken;
}

/** `times` are whole seconds, user by user and ascending, with NaN last. */
export function allocateBursts(arena: Arena, userStarts: Int32Array, times: Float64Array): Bursts {
  const users = times.length > 0 ? userStarts.length - 1 : 0;
  const breaks = arena.allocate(Uint8Array, times.length);
  const starts = arena.ints(users + 1);
  let count = 0;
  for (let user = 0; user < users; user++) {
    for (let at = userStarts[user]; at < userStarts[user + 1]; at++) {
      breaks[at] = at === userStarts[user] ? SCALES : scalesBrokenBy(times[at] - times[at - 1]);
      count += breaks[at];
    }
    starts[user + 1] = count;
  }
  return arena.struct("Bursts", {
    count,
    breaks,
    starts,
    offsets: arena.floats(times.length),
    meanSums: arena.floats(count),
    precisions: arena.floats(SCALES).fill(FIRST_PRECISION),
    squares: arena.floats(SCALES * users),
  });
}

/** The number of bursts at each scale. */
export function countBursts({ breaks }: Bursts): number[] {
  const byBreaks = new Int32Array(SCALES + 1);
  for (let at = 0; at < breaks.length; at++) byBreaks[breaks[at]]++;
  return GAPS.map((_, scale) => byBreaks.subarray(scale + 1).reduce((a, b) => a + b));
}

/** The distinct times at which each user rated, with the mean biases of the bursts there. */
export interface Moments {
  readonly starts: Int32Array;
  /** Seconds after `origin`. */
  readonly times: Uint32Array;
  readonly origin: number;
  /** For each moment and scale, in `EFFECT_STEP`s: the biases of that scale and the coarser ones, added up. */
  readonly effects: Int8Array;
}

const EFFECT_STEP = 1 / 64;

export function summariseBursts(bursts: Bursts, userStarts: Int32Array, times: Float64Array, sweeps: number): Moments {
  const { breaks, meanSums } = bursts;
  let origin = Number.MAX_SAFE_INTEGER;
  let count = 0;
  for (let at = 0; at < times.length; at++) {
    if (times[at] < origin) origin = times[at];
    if (breaks[at] > 0 && !Number.isNaN(times[at])) count++;
  }
  const moments = {
    starts: new Int32Array(userStarts.length),
    times: new Uint32Array(count),
    origin,
    effects: new Int8Array(SCALES * count),
  };
  const biases = new Float64Array(SCALES + 1);
  for (let user = 0, burst = 0, moment = 0; user + 1 < bursts.starts.length; user++) {
    for (let at = userStarts[user]; at < userStarts[user + 1]; at++) {
      for (let scale = breaks[at] - 1; scale >= 0; scale--)
        biases[scale] = biases[scale + 1] + meanSums[burst++] / sweeps;
      if (breaks[at] === 0 || Number.isNaN(times[at])) continue;
      for (let scale = 0; scale < SCALES; scale++) {
        moments.effects[SCALES * moment + scale] = Math.max(
          -127,
          Math.min(127, Math.round(biases[scale] / EFFECT_STEP)),
        );
      }
      moments.times[moment++] = Math.min(times[at] - origin, 2 ** 32 - 1);
    }
    moments.starts[user + 1] = moment;
  }
  return moments;
}

/** A new rating joins the bursts of the user's nearest moment, at each scale that the pause leaves unbroken. */
export function joinBursts(moments: Moments, user: number, time: number): { effect: number; broken: number } {
  const { starts, times, origin, effects } = moments;
  const start = starts[user];
  const end = starts[user + 1];
  if (start === end || Number.isNaN(time)) return { effect: 0, broken: SCALES };
  const since = Math.floor(time) - origin;
  const after = Math.min(firstAtLeast(times, since, start, end), end - 1);
  const nearest = after > start && since - times[after - 1] <= times[after] - since ? after - 1 : after;
  const broken = scalesBrokenBy(Math.abs(since - times[nearest]));
  return { effect: broken < SCALES ? EFFECT_STEP * effects[SCALES * nearest + broken] : 0, broken };
}
