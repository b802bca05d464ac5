import {
  asWritten,
  type Dataset,
  hasRatings,
  latestOfEachPair,
  MatineeError,
  meanOf,
  quantile,
  type RatedDataset,
  type Tally,
  tallyRatings,
} from "@matinee/core";

export interface Overview {
  ratings: number;
  users: number;
  items: number;
  mean: number;
  median: number;
  min: number;
  max: number;
}

/** The size and scale of rated data, counting each pair's latest rating. */
export function overview(rows: Dataset): Overview {
  const data = latestRatingsOf(rows);
  return overviewFrom(data, levelsOf(data));
}

export function latestRatingsOf(data: Dataset): RatedDataset {
  if (hasRatings(data)) return latestOfEachPair(data);
  throw new MatineeError("BAD_OPTION", "The data has no ratings to describe. Use exploreEvents.");
}

/** The distinct ratings, as their authors wrote them, with their counts. */
export function levelsOf(data: RatedDataset): Tally {
  const { values, counts } = tallyRatings(data.ratings);
  return { values: values.map(asWritten), counts };
}

export function overviewFrom(data: RatedDataset, levels: Tally): Overview {
  return {
    ratings: data.ratings.length,
    users: data.userIds.length,
    items: data.itemIds.length,
    mean: meanOf(levels),
    median: quantile(levels, 0.5),
    min: quantile(levels, 0),
    max: quantile(levels, 1),
  };
}

/** The earliest and latest time in Unix seconds, or undefined when no row has one. */
export function timeRange({ times }: Dataset): { first: number; last: number } | undefined {
  if (!times) return undefined;
  let first = Infinity;
  let last = -Infinity;
  for (let row = 0; row < times.length; row++) {
    if (times[row] < first) first = times[row];
    if (times[row] > last) last = times[row];
  }
  return first <= last ? { first, last } : undefined;
}
