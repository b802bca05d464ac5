import { countKeys } from "@matinee/core";
import { type FeatureMatrix, valuesBy, valuesOfKind } from "../../data/features.ts";
import type { Arena, Struct } from "../../runtime/arena.ts";
import { type Batches, overlapsOf, singly } from "./batches.ts";

export type Features = Struct<"Features">;

export type Labelling = (row: number) => readonly unknown[];

const FIRST_PRECISION = 40;
const FEWEST_TAGGED = 5;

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

/** One labelling for all the tags that are not rare, or none. A column alone has too few to learn its own precision from. */
export function tagLabellings(features: FeatureMatrix): Labelling[] {
  const counts = countKeys(features.members, features.vocabulary.length);
  const common = new Set(valuesOfKind(features, "tag").filter((tag, at) => tag && counts[at] >= FEWEST_TAGGED));
  const tagsOf = valuesBy(features, "tag");
  return common.size > 0 ? [(row) => tagsOf(row).filter((tag) => common.has(tag))] : [];
}

/** What these features add to the prior mean of an average row, given their `vectors`. They must be drawn singly. */
export function meanTermOf({ count, starts, entries, scales }: Features, vectors: Float32Array): Float32Array {
  const mean = new Float32Array(vectors.length / count);
  for (let feature = 0; feature < count; feature++) {
    let share = 0;
    for (let at = starts[feature]; at < starts[feature + 1]; at++) share += scales[entries[at]];
    share /= scales.length;
    for (let at = 0; at < mean.length; at++) mean[at] += share * vectors[feature * mean.length + at];
  }
  return mean;
}
