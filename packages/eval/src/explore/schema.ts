import * as v from "valibot";
import { count, real } from "../results/fields.ts";

/** Bin k covers `edges[k]` up to `edges[k + 1]`. Histograms of counts have geometric edges, for a log axis. */
const histogram = v.object({ edges: v.array(real), counts: v.array(count) });

const summary = v.object({ min: real, lowerQuartile: real, median: real, mean: real, upperQuartile: real, max: real });

export const distribution = v.object({ ...summary.entries, histogram });

/** Bounded, because the chart has a bar for every year from the first to the last. */
const ratingYear = v.pipe(v.number(), v.integer(), v.minValue(-9999), v.maxValue(9999));

const group = v.object({ count, mean: real });

const row = {
  user: v.string(),
  item: v.string(),
  /** Unix seconds. */
  time: v.optional(real),
  title: v.optional(v.string()),
  genres: v.optional(v.array(v.string())),
};

/** Facts about a training set's latest ratings. A part is missing when the data lacks what it needs. */
export const exploration = v.object({
  ratings: count,
  users: count,
  items: count,
  mean: real,
  median: real,
  min: real,
  max: real,
  firstRows: v.array(v.object({ ...row, rating: real })),
  ratingsPerUser: distribution,
  ratingsPerItem: distribution,
  /** Ascending. With `binned`, there were too many distinct ratings to list, and each value is a bin's middle. */
  ratingValues: v.object({ binned: v.boolean(), values: v.array(v.object({ value: real, count })) }),
  /** The share of ratings at or above the middle of the scale, rounded up to a rating in use: 3 on MovieLens. */
  upperHalf: v.object({ from: real, share: real }),
  /** Ascending, at UTC-5. */
  ratingYears: v.optional(v.array(v.object({ year: ratingYear, ...group.entries }))),
  /** Up to 50 (rating year, item) pairs, or items where there are no times. `title` falls back to the id. */
  mostRated: v.array(v.object({ year: v.optional(real), title: v.string(), ...group.entries })),
  genres: v.optional(
    v.object({
      /** Distinct lists of genres, the empty list included. */
      combinations: count,
      /** Ratings of items with no genre. */
      unlisted: count,
      /** Most rated first. */
      byGenre: v.array(v.object({ genre: v.string(), ...group.entries })),
    }),
  ),
  ages: v.optional(
    v.object({
      /** Age is this year minus the release year. */
      referenceYear: real,
      /** Ratings of items with no release year. */
      undated: count,
      /** Over ratings, not items. */
      summary,
      byAge: v.array(v.object({ age: real, ...group.entries })),
      /** Least squares through the `byAge` means, one point per age. Missing with fewer than two ages. */
      trend: v.optional(v.object({ intercept: real, slope: real, correlation: real })),
    }),
  ),
});

/** Most frequent first. */
const labelCounts = v.array(v.object({ label: v.string(), count }));

/** Facts about a training set of events. A part is missing when the data lacks what it needs. */
export const eventExploration = v.object({
  events: count,
  users: count,
  items: count,
  /** Distinct pairs of user and item. Every other event is a repeat. */
  pairs: count,
  /** Users who met some item more than once. */
  repeatingUsers: count,
  firstRows: v.array(v.object({ ...row, weight: v.optional(real), kind: v.optional(v.string()) })),
  eventsPerUser: distribution,
  eventsPerItem: distribution,
  /** How many events the busiest `items` have, at steps that are even on a log axis. */
  longTail: v.array(v.object({ items: count, events: count })),
  /** Up to 20, by their number of users. `title` falls back to the id. */
  mostPopular: v.array(v.object({ title: v.string(), users: count, events: count })),
  timeline: v.optional(
    v.object({
      /** Unix seconds. */
      first: real,
      last: real,
      unit: v.picklist(["hour", "day", "week", "month", "year"]),
      /** Every period from the first to the last, in UTC. Weeks start on Monday. */
      periods: v.pipe(v.array(v.object({ start: real, count })), v.nonEmpty()),
    }),
  ),
  /** `heaviestShare` is the share of all weight that the heaviest 1% of events hold. */
  weights: v.optional(v.object({ ...summary.entries, heaviestShare: real })),
  kinds: v.optional(labelCounts),
  /** Events by their item's genres, and by its tags: up to 20 of each. */
  genres: v.optional(labelCounts),
  tags: v.optional(labelCounts),
});

export type Histogram = v.InferOutput<typeof histogram>;
export type Summary = v.InferOutput<typeof summary>;
export type Distribution = v.InferOutput<typeof distribution>;
export type Group = v.InferOutput<typeof group>;
export type Exploration = v.InferOutput<typeof exploration>;
export type Genres = NonNullable<Exploration["genres"]>;
export type Ages = NonNullable<Exploration["ages"]>;
export type Line = NonNullable<Ages["trend"]>;
export type EventExploration = v.InferOutput<typeof eventExploration>;
export type Timeline = NonNullable<EventExploration["timeline"]>;
export type LabelCounts = v.InferOutput<typeof labelCounts>;
