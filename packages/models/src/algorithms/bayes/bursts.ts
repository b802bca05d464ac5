import { firstAtLeast } from "@matinee/core";
import type { Times } from "../../data/history.ts";
import type { Arena, Struct } from "../../runtime/arena.ts";
import { SCALES } from "../../runtime/kernels.generated.ts";
import type { Constants } from "./constants.ts";

const FIRST_PRECISION = 100;

export type Bursts = Struct<"Bursts">;

/** How many scales a pause breaks. An unknown one, NaN, breaks them all. */
function scalesBrokenBy(pause: number, { gaps }: Constants): number {
  let broken = 0;
  while (broken < SCALES && !(pause <= gaps[broken])) broken++;
  return broken;
}

/** `times` are whole seconds, user by user and ascending, with NaN last. */
export function allocateBursts(arena: Arena, userStarts: Int32Array, times: Times, constants: Constants): Bursts {
  const users = times.length > 0 ? userStarts.length - 1 : 0;
  const breaks = arena.allocate(Uint8Array, times.length);
  const starts = arena.ints(users + 1);
  let count = 0;
  for (let user = 0; user < users; user++) {
    for (let at = userStarts[user]; at < userStarts[user + 1]; at++) {
      breaks[at] = at === userStarts[user] ? SCALES : scalesBrokenBy(times[at] - times[at - 1], constants);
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
  return Array.from({ length: SCALES }, (_, scale) => byBreaks.subarray(scale + 1).reduce((a, b) => a + b));
}

/** The distinct times at which each user rated. */
export interface Moments {
  readonly starts: Int32Array;
  readonly times: Times;
}

export function momentsOf(userStarts: Int32Array, times: Times = new Uint32Array()): Moments {
  const starts = new Int32Array(userStarts.length);
  const distinct = times.slice();
  let count = 0;
  for (let user = 0; times.length > 0 && user + 1 < starts.length; user++) {
    for (let at = userStarts[user], last = -Infinity; at < userStarts[user + 1]; last = times[at++])
      if (times[at] > last) distinct[count++] = times[at];
    starts[user + 1] = count;
  }
  return { starts, times: distinct.subarray(0, count) };
}

/** For each moment and scale, in steps: the mean biases of the bursts at that scale and the coarser ones, added up. */
export function summariseBursts(bursts: Bursts, times: Times, sweeps: number, { effectStep }: Constants): Int8Array {
  const { breaks, meanSums } = bursts;
  const effects = new Int8Array(SCALES * times.length);
  const biases = new Float64Array(SCALES + 1);
  let length = 0;
  for (let at = 0, burst = 0; at < times.length; at++) {
    for (let scale = breaks[at] - 1; scale >= 0; scale--)
      biases[scale] = biases[scale + 1] + meanSums[burst++] / sweeps;
    if (breaks[at] === 0 || Number.isNaN(times[at])) continue;
    for (let scale = 0; scale < SCALES; scale++)
      effects[length++] = Math.max(-127, Math.min(127, Math.round(biases[scale] / effectStep)));
  }
  return effects.subarray(0, length);
}

/** A new rating joins the bursts of the user's nearest moment, at each scale that the pause leaves unbroken. */
export function joinBursts(
  { starts, times }: Moments,
  effects: Int8Array,
  user: number,
  time: number,
  constants: Constants,
): { effect: number; broken: number } {
  const start = starts[user];
  const end = starts[user + 1];
  if (start === end) return NO_BURST;
  const second = Math.floor(time);
  const after = Math.min(firstAtLeast(times, second, start, end), end - 1);
  const nearest = after > start && second - times[after - 1] <= times[after] - second ? after - 1 : after;
  const broken = scalesBrokenBy(Math.abs(second - times[nearest]), constants);
  return broken < SCALES
    ? { effect: constants.effectStep * (effects[SCALES * nearest + broken] ?? 0), broken }
    : NO_BURST;
}

export const NO_BURST: { effect: number; broken: number } = { effect: 0, broken: SCALES };
