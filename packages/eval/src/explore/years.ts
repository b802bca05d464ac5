import type { RatedDataset, Totals } from "@matinee/core";
import { timeRange } from "../overview.ts";

/** The capstone takes rating years at UTC-5. */
const UTC_OFFSET = -5 * 3600;
const LONGEST_YEAR = 366 * 86_400;

/** Each item's totals in each year that has ratings, ascending. Undefined without times. */
export function totalsByYear(data: RatedDataset): Map<number, Totals> | undefined {
  const { items, itemIds, ratings, times } = data;
  const range = timeRange(data);
  if (!times || !range) return undefined;
  const firstYear = yearOf(range.first);
  const length = yearOf(range.last) - firstYear + 2;
  const starts = Float64Array.from(
    { length },
    (_, at) => new Date(0).setUTCFullYear(firstYear + at) / 1000 - UTC_OFFSET,
  );
  const totals: Totals[] = Array.from({ length });
  for (let row = 0; row < times.length; row++) {
    const time = times[row];
    if (Number.isNaN(time)) continue;
    let year = ((time - starts[0]) / LONGEST_YEAR) | 0;
    while (time >= starts[year + 1]) year++;
    totals[year] ??= { counts: new Int32Array(itemIds.length), sums: new Float64Array(itemIds.length) };
    const { counts, sums } = totals[year];
    counts[items[row]]++;
    sums[items[row]] += ratings[row];
  }
  return new Map(totals.flatMap((ofYear, at) => (ofYear ? [[firstYear + at, ofYear]] : [])));
}

function yearOf(time: number): number {
  return new Date((time + UTC_OFFSET) * 1000).getUTCFullYear();
}
