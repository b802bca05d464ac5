import {
  asWritten,
  countKeys,
  type Dataset,
  firstAtLeast,
  sum,
  type Tally,
  type Totals,
  totalsBy,
} from "@matinee/core";
import { countDistributionOf, evenHistogram } from "../distribution.ts";
import { latestRatingsOf, levelsOf, overviewFrom } from "../overview.ts";
import { exploreAges, exploreGenres } from "./catalogue.ts";
import { firstRows } from "./first-rows.ts";
import type { Exploration } from "./schema.ts";
import { totalsByYear } from "./years.ts";

const MOST_RATED = 50;
const MOST_LISTED_VALUES = 25;

/** The facts that the capstone explores, of each pair's latest rating. */
export function explore(rows: Dataset): Exploration {
  const data = latestRatingsOf(rows);
  const levels = levelsOf(data);
  const overview = overviewFrom(data, levels);
  const totals = totalsBy(data.items, data.ratings, data.itemIds.length);
  const byYear = totalsByYear(data);
  const middle = firstAtLeast(levels.values, (overview.min + overview.max) / 2);
  return {
    ...overview,
    firstRows: firstRows(data).map((row, at) => ({ ...row, rating: asWritten(data.ratings[at]) })),
    ratingsPerUser: countDistributionOf(countKeys(data.users, data.userIds.length)),
    ratingsPerItem: countDistributionOf(totals.counts),
    ratingValues: ratingValues(levels),
    upperHalf: { from: levels.values[middle], share: sum(levels.counts.slice(middle)) / overview.ratings },
    ratingYears:
      byYear &&
      [...byYear].map(([year, { counts, sums }]) => ({ year, count: sum(counts), mean: sum(sums) / sum(counts) })),
    mostRated: mostRated(data, byYear ?? new Map([[undefined, totals]])),
    genres: exploreGenres(data, totals),
    ages: exploreAges(data, totals),
  };
}

function ratingValues(levels: Tally): Exploration["ratingValues"] {
  if (levels.values.length <= MOST_LISTED_VALUES) {
    return { binned: false, values: levels.values.map((value, at) => ({ value, count: levels.counts[at] })) };
  }
  const { edges, counts } = evenHistogram(levels);
  return { binned: true, values: counts.map((count, at) => ({ value: (edges[at] + edges[at + 1]) / 2, count })) };
}

function mostRated(data: Dataset, periods: ReadonlyMap<number | undefined, Totals>): Exploration["mostRated"] {
  const leaders = [...periods].flatMap(([year, { counts, sums }]) => {
    const least = Math.max(1, counts.toSorted().at(-MOST_RATED) ?? 1);
    return data.itemIds.flatMap((id, item) => {
      const count = counts[item];
      return count < least
        ? []
        : { year, title: data.catalogue?.get(id)?.title ?? id, count, mean: sums[item] / count };
    });
  });
  return leaders.sort((a, b) => b.count - a.count).slice(0, MOST_RATED);
}
