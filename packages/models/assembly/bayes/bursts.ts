// Biases for runs of a user's ratings that lie close in time. Bursts at the four scales nest, so they form a tree, and
// one pass up and one down draws them all at once.

import { Regression } from "../maths/regression";
import { Bytes, Floats, Ints } from "../simd/arrays";
import { fillNormals } from "../simd/random";

export const SCALES = 4;

@unmanaged
export class Bursts {
  /** 0 when there are no times. */
  count: i32;
  /** For each rating, in time order: how many scales, from the finest, start a burst there. */
  breaks: Bytes;
  /** Each user's first burst. They are numbered as they start, coarsest first. */
  starts: Ints;
  /** For each rating, the sum of its bursts' biases. */
  offsets: Floats;
  /** For each burst, the sum over sweeps of its conditional mean. */
  meanSums: Floats;
  /** One for each scale. */
  precisions: Floats;
  /** For each user and scale, the sum of the squared biases. */
  squares: Floats;
}

/**
 * Of all the steps, this one needs the most spare room: three values for each burst, of which a rating starts at most
 * one at each scale, and 16 more.
 */
export function spareLength(ratings: i32): i32 {
  return 3 * SCALES * ratings + 16;
}

/**
 * Draws each burst's bias, and updates the user's offsets and errors. With w the precision of what lies beneath a burst,
 * and s the errors there weighted by it:
 *
 *     bias ~ Normal((s - w * its ancestors' biases) / (precision + w),  1 / (precision + w))
 */
export function drawBursts(
  work: Regression,
  bursts: Bursts,
  user: i32,
  firstRating: i32,
  precision: f32,
  spare: Floats,
): void {
  const breaks = bursts.breaks.from(firstRating);
  const offsets = bursts.offsets.from(firstRating);
  const precisions = bursts.precisions;
  const count = bursts.starts[user + 1] - bursts.starts[user];
  // Going up, these hold each open burst's weight and weighted sum; going down, the sums of its ancestors' draws and means.
  const left = spare;
  const right = spare.from(8);
  const weights = spare.from(16);
  const sums = weights.from(count);
  const shocks = sums.from(count);

  spare.clear(16);
  let burst = count;
  for (let at = work.count - 1; at >= 0; at--) {
    const weight = precision * work.roots[at] * work.roots[at];
    work.errors[at] += offsets[at];
    left[0] += weight;
    right[0] += weight * work.errors[at];
    for (let scale = 0; scale < breaks[at]; scale++) {
      burst--;
      weights[burst] = left[scale];
      sums[burst] = right[scale];
      const passedUp = precisions[scale] / (precisions[scale] + left[scale]);
      left[scale + 1] += passedUp * left[scale];
      right[scale + 1] += passedUp * right[scale];
      left[scale] = 0;
      right[scale] = 0;
    }
  }

  const meanSums = bursts.meanSums.from(bursts.starts[user]);
  const squares = bursts.squares.from(SCALES * user);
  spare.clear(16);
  squares.clear(SCALES);
  fillNormals(shocks, count);
  for (let at = 0; at < work.count; at++) {
    for (let scale = breaks[at] - 1; scale >= 0; scale--) {
      const variance: f32 = 1 / (precisions[scale] + weights[burst]);
      const drawn = variance * (sums[burst] - weights[burst] * left[scale + 1]) + Mathf.sqrt(variance) * shocks[burst];
      const mean = variance * (sums[burst] - weights[burst] * right[scale + 1]);
      left[scale] = left[scale + 1] + drawn;
      right[scale] = right[scale + 1] + mean;
      squares[scale] += drawn * drawn;
      meanSums[burst] += mean;
      burst++;
    }
    offsets[at] = left[0];
    work.errors[at] -= left[0];
  }
}
