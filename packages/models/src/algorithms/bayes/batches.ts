// Which rows have which features, laid out for the kernel that draws the features' vectors.

import type { Sparse } from "../../maths/sparse.ts";
import type { Arena } from "../../runtime/arena.ts";
import type { Structs } from "../../runtime/kernels.generated.ts";

export type Batches = Pick<Structs["Features"], "count" | "batchBits" | "starts" | "entries">;

/** This leaves 24 bits for the row, and no id table is longer. */
const BATCH_BITS = 8;
export const LARGEST_BATCH: number = 2 ** BATCH_BITS;
/** Below this many rows, a slice of each stays in the processor's cache. */
const FEWEST_ROWS = 2 ** 18;

/** A batch costs its size again for each feature, so it pays only where features have at least as many members. */
export function batchingPays(rows: number, features: number, entries: number): boolean {
  return rows >= FEWEST_ROWS && entries >= LARGEST_BATCH * features;
}

/** The bytes that batching adds: its entries, and each feature's overlaps. */
export function batchingBytes(rows: number, features: number, entries: number): number {
  return batchingPays(rows, features, entries) ? 4 * (entries + LARGEST_BATCH * (features + LARGEST_BATCH)) : 0;
}

/** Batches of one, from each feature's rows. */
export function singly({ starts, members }: Sparse): Batches {
  return { count: starts.length - 1, batchBits: 0, starts, entries: members };
}

/** Full batches, from each row's features and each feature's rows. */
export function batched(arena: Arena, byRow: Sparse, byFeature: Sparse): Batches {
  const count = byFeature.starts.length - 1;
  const starts = arena.ints(Math.ceil(count / LARGEST_BATCH) + 1);
  starts.set(starts.map((_, batch) => byFeature.starts[Math.min(count, batch * LARGEST_BATCH)]));
  const next = starts.slice();
  const features = byRow.members;
  const entries = arena.ints(features.length);
  for (let row = 0; row + 1 < byRow.starts.length; row++) {
    for (let at = byRow.starts[row], end = byRow.starts[row + 1]; at < end; at++)
      entries[next[features[at] >> BATCH_BITS]++] = (row << BATCH_BITS) | (features[at] % LARGEST_BATCH);
  }
  return { count, batchBits: BATCH_BITS, starts, entries };
}

/** The upper triangle of each batch's Gram matrix. */
export function overlapsOf(arena: Arena, { batchBits, starts, entries }: Batches, scales: Float32Array): Float32Array {
  const size = 1 << batchBits;
  const overlaps = arena.floats((starts.length - 1) * size * size);
  const sums = new Float64Array(size * size);
  for (let batch = 0; batch + 1 < starts.length; batch++) {
    for (let at = starts[batch], end = starts[batch + 1]; at < end; at++) {
      const row = entries[at] >>> batchBits;
      const first = (entries[at] & (size - 1)) << batchBits;
      const square = scales[row] * scales[row];
      for (let other = at; other < end && entries[other] >>> batchBits === row; other++)
        sums[first + (entries[other] & (size - 1))] += square;
    }
    // A row lists its features in any order, so a pair's sum lies on both sides of the diagonal.
    for (let low = 0; low < size; low++) {
      for (let high = low; high < size; high++)
        overlaps[(batch * size + low) * size + high] =
          sums[low * size + high] + (high > low ? sums[high * size + low] : 0);
    }
    sums.fill(0);
  }
  return overlaps;
}
