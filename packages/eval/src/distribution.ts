import { firstAtLeast, meanOf, quantile, type Tally, tally } from "@matinee/core";
import type { Distribution, Histogram, Summary } from "./explore/schema.ts";

const TARGET_BINS = 30;

export function summarise(values: Tally): Summary {
  const [min, lowerQuartile, median, upperQuartile, max] = [0, 0.25, 0.5, 0.75, 1].map((p) => quantile(values, p));
  return { min, lowerQuartile, median, mean: meanOf(values), upperQuartile, max };
}

/** Quartiles, mean and a histogram with equal bins. */
export function distributionOf(values: ArrayLike<number>): Distribution {
  const tallied = tally(values);
  return { ...summarise(tallied), histogram: evenHistogram(tallied) };
}

/** The same for positive whole numbers, with bins that are equal on a log axis. */
export function countDistributionOf(counts: ArrayLike<number>): Distribution {
  const tallied = tally(counts);
  const summary = summarise(tallied);
  // Among small whole numbers, bins narrower than a doubling would be ragged.
  const growth = summary.min < 8 ? 2 : Math.SQRT2;
  const edges = [summary.min];
  while (edges[edges.length - 1] <= summary.max) edges.push(Math.round(summary.min * growth ** edges.length));
  return { ...summary, histogram: bin(tallied, edges) };
}

/** Bins whose width is 1, 2 or 5 times a power of ten. */
export function evenHistogram(tallied: Tally): Histogram {
  const min = tallied.values[0];
  const max = tallied.values[tallied.values.length - 1];
  const rough = Math.max(max - min, 1e-6 * Math.max(1, Math.abs(max))) / TARGET_BINS;
  const power = 10 ** Math.floor(Math.log10(rough));
  const width = power * ([1, 2, 5].find((step) => step * power >= rough / 1.5) ?? 10);
  const first = Math.floor(min / width);
  const length = Math.floor(max / width) - first + 2;
  return bin(
    tallied,
    Array.from({ length }, (_, at) => Number(((first + at) * width).toPrecision(12))),
  );
}

function bin({ values, counts }: Tally, edges: number[]): Histogram {
  const binned = new Array<number>(edges.length - 1).fill(0);
  values.forEach((value, at) => {
    const edge = firstAtLeast(edges, value, 1, binned.length);
    binned[edge < binned.length && edges[edge] === value ? edge : edge - 1] += counts[at];
  });
  return { edges, counts: binned };
}
