import { type RatedDataset, sum, type Totals, weightedTally } from "@matinee/core";
import { summarise } from "../distribution.ts";
import type { Ages, Genres, Line } from "./schema.ts";
import { groupItems } from "./totals.ts";

/** The capstone counts a movie's age from the year of its writing. */
const REFERENCE_YEAR = 2020;

export function exploreGenres({ catalogue, itemIds }: RatedDataset, totals: Totals): Genres | undefined {
  const genresOf = (item: number): readonly string[] => catalogue?.get(itemIds[item])?.genres ?? [];
  const byGenre = [...groupItems(totals, genresOf)].map(([genre, group]) => ({ genre, ...group }));
  if (byGenre.length === 0) return undefined;
  const combinations = groupItems(totals, (item) => [genresOf(item).join("|")]);
  return {
    combinations: combinations.size,
    unlisted: combinations.get("")?.count ?? 0,
    byGenre: byGenre.sort((a, b) => b.count - a.count),
  };
}

export function exploreAges({ catalogue, itemIds, ratings }: RatedDataset, totals: Totals): Ages | undefined {
  const groups = groupItems(totals, (item) => {
    const year = catalogue?.get(itemIds[item])?.year;
    return year === undefined ? [] : [REFERENCE_YEAR - year];
  });
  if (groups.size === 0) return undefined;
  const byAge = [...groups].map(([age, group]) => ({ age, ...group })).sort((a, b) => a.age - b.age);
  const ages = byAge.map(({ age }) => age);
  const counts = byAge.map(({ count }) => count);
  const means = byAge.map(({ mean }) => mean);
  return {
    referenceYear: REFERENCE_YEAR,
    undated: ratings.length - sum(counts),
    summary: summarise(weightedTally(ages, counts)),
    byAge,
    trend: byAge.length > 1 ? leastSquares(ages, means) : undefined,
  };
}

function leastSquares(xs: number[], ys: number[]): Line {
  const [meanX, meanY] = [sum(xs) / xs.length, sum(ys) / ys.length];
  const xx = sum(xs.map((x) => (x - meanX) ** 2));
  const yy = sum(ys.map((y) => (y - meanY) ** 2));
  const xy = sum(xs.map((x, at) => (x - meanX) * (ys[at] - meanY)));
  return { intercept: meanY - (xy / xx) * meanX, slope: xy / xx, correlation: yy > 0 ? xy / Math.sqrt(xx * yy) : 0 };
}
