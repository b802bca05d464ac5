import type { Arena, Struct } from "../../runtime/arena.ts";
import { type Batches, overlapsOf, singly } from "./batches.ts";

export type Features = Struct<"Features">;

export type Labelling = (row: number) => readonly unknown[];

const FIRST_PRECISION = 40;

/** A row with n features takes each one's vector over the square root of n. */
export function allocateFeatures(arena: Arena, batches: Batches, rows: number, width: number): Features {
  const { count, batchBits, entries } = batches;
  const counts = new Int32Array(rows);
  for (let at = 0; at < entries.length; at++) counts[entries[at] >>> batchBits]++;
  const scales = arena.copy(Float32Array.from(counts, (features) => (features ? features ** -0.5 : 0)));
  return arena.struct("Features", {
    ...batches,
    scales,
    overlaps: overlapsOf(arena, batches, scales),
    vectors: arena.floats(count * width),
    precisions: arena.floats(width).fill(FIRST_PRECISION),
  });
}

/** One feature for each distinct label. */
export function listByLabel(arena: Arena, rows: number, labelsOf: Labelling): Batches {
  const lists = new Map<unknown, number[]>();
  for (let row = 0; row < rows; row++) {
    for (const label of new Set(labelsOf(row))) {
      if (!lists.has(label)) lists.set(label, []);
      lists.get(label)?.push(row);
    }
  }
  const starts = arena.ints(lists.size + 1);
  for (const [at, list] of [...lists.values()].entries()) starts[at + 1] = starts[at] + list.length;
  return singly({ starts, members: arena.copy(Int32Array.from([...lists.values()].flat())) });
}

/** Overlapping spans of years, so that neighbouring years share most of their features. */
export function erasOf(year: number): string[] {
  return Number.isNaN(year) ? [] : [1, 3, 7, 15].map((span) => `${span}:${Math.floor(year / span)}`);
}
