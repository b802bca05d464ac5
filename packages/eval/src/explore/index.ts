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
import { countDistributionOf, type Distribution, evenHistogram } from "../distribution.ts";
import { levelsOf, type Overview, overviewFrom } from "../overview.ts";
import { type Ages, exploreAges, exploreGenres, type Genres } from "./catalogue.ts";
import type { Group } from "./totals.ts";
import { totalsByYear } from "./years.ts";

/** The facts that the capstone explores. A part is missing when the data lacks what it needs. */
export interface Exploration extends Overview {
  firstRows: { user: string; item: string; rating: number; time?: number; title?: string; genres?: string[] }[];
  ratingsPerUser: Distribution;
  ratingsPerItem: Distribution;
  /** With `binned`, there were too many distinct ratings to list, and each value is a bin's middle. */
  ratingValues: { binned: boolean; values: { value: number; count: number }[] };
  /** The share of ratings from the middle of the scale up. */
  upperHalf: { from: number; share: number };
  ratingYears?: ({ year: number } & Group)[];
  /** Pairs of rating year and item, or items alone where there are no times. */
  mostRated: ({ year?: number; title: string } & Group)[];
  genres?: Genres;
  ages?: Ages;
}

const FIRST_ROWS = 6;
const MOST_RATED = 50;
const MOST_LISTED_VALUES = 25;

export function explore(data: Dataset): Exploration {
  const levels = levelsOf(data);
  const overview = overviewFrom(data, levels);
  const totals = totalsBy(data.items, data.ratings, data.itemIds.length);
  const byYear = totalsByYear(data);
  const middle = firstAtLeast(levels.values, (overview.min + overview.max) / 2);
  return {
    ...overview,
    firstRows: firstRows(data),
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

function firstRows(data: Dataset): Exploration["firstRows"] {
  return Array.from(data.ratings.subarray(0, FIRST_ROWS), (rating, row) => {
    const info = data.catalogue?.get(data.itemIds[data.items[row]]);
    const time = data.times?.[row];
    return {
      user: data.userIds[data.users[row]],
      item: data.itemIds[data.items[row]],
      rating: asWritten(rating),
      time: Number.isFinite(time) ? time : undefined,
      title: info?.title,
      genres: info && [...info.genres],
    };
  });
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
