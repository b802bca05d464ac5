import * as v from "valibot";
import { count, real } from "../results/fields.ts";

/** Bin k covers `edges[k]` up to `edges[k + 1]`. Histograms of counts have geometric edges, for a log axis. */
const histogram = v.object({ edges: v.array(real), counts: v.array(count) });

export const distribution = v.object({
  min: real,
  lowerQuartile: real,
  median: real,
  mean: real,
  upperQuartile: real,
  max: real,
  histogram,
});

/** Bounded, because the chart has a bar for every year from the first to the last. */
const ratingYear = v.pipe(v.number(), v.integer(), v.minValue(-9999), v.maxValue(9999));

const group = { count, mean: real };

/** Facts about the training set. A part is missing when the data lacks what it needs. */
export const exploration = v.object({
  ratings: count,
  users: count,
  items: count,
  mean: real,
  median: real,
  min: real,
  max: real,
  firstRows: v.array(
    v.object({
      user: v.string(),
      item: v.string(),
      rating: real,
      /** Unix seconds. */
      time: v.optional(real),
      title: v.optional(v.string()),
      genres: v.optional(v.array(v.string())),
    }),
  ),
  ratingsPerUser: distribution,
  ratingsPerItem: distribution,
  /** Ascending. With `binned`, there were too many distinct ratings to list, and each value is a bin's middle. */
  ratingValues: v.object({ binned: v.boolean(), values: v.array(v.object({ value: real, count })) }),
  /** The share of ratings at or above the middle of the scale, rounded up to a rating in use: 3 on MovieLens. */
  upperHalf: v.object({ from: real, share: real }),
  /** Ascending, at UTC-5. */
  ratingYears: v.optional(v.array(v.object({ year: ratingYear, ...group }))),
  /** Up to 50 (rating year, item) pairs, or items where there are no times. `title` falls back to the id. */
  mostRated: v.array(v.object({ year: v.optional(real), title: v.string(), ...group })),
  genres: v.optional(
    v.object({
      /** Distinct lists of genres, the empty list included. */
      combinations: count,
      /** Ratings of items with no genre. */
      unlisted: count,
      /** Most rated first. */
      byGenre: v.array(v.object({ genre: v.string(), ...group })),
    }),
  ),
  ages: v.optional(
    v.object({
      /** Age is this year minus the release year. */
      referenceYear: real,
      /** Ratings of items with no release year. */
      undated: count,
      /** Over ratings, not items. */
      summary: v.omit(distribution, ["histogram"]),
      byAge: v.array(v.object({ age: real, ...group })),
      /** Least squares through the `byAge` means, one point per age. Missing with fewer than two ages. */
      trend: v.optional(v.object({ intercept: real, slope: real, correlation: real })),
    }),
  ),
});

/** Facts about a training set of events. */
export const eventExploration = v.object({ events: count, users: count, items: count });
