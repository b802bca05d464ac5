import {
  type Dataset,
  firstAtLeast,
  MatineeError,
  quantile,
  Subset,
  seedOf,
  sortOut,
  startsOf,
  tallyRatings,
} from "@matinee/core";
import { fractionOf, type HoldOutOptions, shareOf } from "./holdout.ts";
import { distinctPairs } from "./pairs.ts";
import { RRandom, type SampleKind } from "./r-random.ts";
import { DisjointSplit, HELD_OUT, type Split, TRAIN } from "./split.ts";

export interface HarvardxOptions extends HoldOutOptions {
  readonly seed?: number;
  /** `rounding` by default, as in the course. */
  readonly sampleKind?: SampleKind;
}

/**
 * The course's split, row for row as R makes it: caret's `createDataPartition`, after which held-out rows whose user
 * or item would be unknown go back to the end of the training set.
 */
export function harvardxSplit<Data extends Dataset>(source: Data, options: HarvardxOptions = {}): Split<Data> {
  const { sampleKind = "rounding" } = options;
  if (sampleKind !== "rounding" && sampleKind !== "rejection") {
    throw new MatineeError("BAD_OPTION", `sampleKind must be rounding or rejection, not ${sampleKind}.`);
  }
  const { data, ratings, marksByRow } = distinctPairs(source);
  if (!ratings) {
    throw new MatineeError(
      "BAD_OPTION",
      "The harvardx split needs ratings, and the data has none. Use --split random.",
    );
  }
  const fraction = fractionOf(options);
  const marks = marksByRow(partition(ratings, fraction, new RRandom(seedOf(options), sampleKind)));
  const { marked, others } = sortOut(marks, TRAIN);
  const train = new Subset(data, marks.length).add(marked);
  const picked = others.reverse();
  const [kept, returned] = [new Int32Array(picked.length), new Int32Array(picked.length)];
  let keptCount = 0;
  for (let at = 0; at < picked.length; at++) {
    if (train.knows(picked[at])) kept[keptCount++] = picked[at];
    else returned[at - keptCount] = picked[at];
  }
  return new DisjointSplit({
    train: train.add(returned.subarray(0, picked.length - keptCount)).finish(),
    heldOut: new Subset(data, keptCount).add(kept.subarray(0, keptCount)).finish(),
    shortBy: Math.max(0, Math.min(picked.length, shareOf(marks.length, fraction)) - keptCount),
  });
}

/** Marks a fraction of each stratum as held out. */
export function partition(ratings: Float32Array, fraction: number, random: RRandom): Uint8Array {
  const marks = new Uint8Array(ratings.length);
  for (const rows of strata(ratings)) {
    const picks = rows.length === 1 ? rows : random.sample(rows, Math.ceil(rows.length * fraction));
    for (let at = 0; at < picks.length; at++) marks[picks[at]] = HELD_OUT;
  }
  return marks;
}

/** Rows between neighbouring quartiles of the ratings, lowest first. */
function strata(ratings: Float32Array): Int32Array[] {
  const tally = tallyRatings(ratings);
  const breakCount = Math.min(5, ratings.length);
  const quantiles = Array.from({ length: breakCount }, (_, at) => quantile(tally, at / Math.max(1, breakCount - 1)));
  const innerBreaks = [...new Set(quantiles)].slice(1, -1);
  const sizes = [0, 0, 0, 0];
  tally.values.forEach((value, at) => {
    sizes[firstAtLeast(innerBreaks, value)] += tally.counts[at];
  });
  const starts = startsOf(sizes);
  const next = starts.slice();
  const rows = new Int32Array(ratings.length);
  const [first, second, third] = Float64Array.of(...innerBreaks, Infinity, Infinity, Infinity);
  for (let row = 0; row < ratings.length; row++) {
    // Adding comparisons avoids a branch that no processor could predict.
    const rating = ratings[row];
    rows[next[+(rating > first) + +(rating > second) + +(rating > third)]++] = row;
  }
  return sizes.map((_, stratum) => rows.subarray(starts[stratum], starts[stratum + 1]));
}
