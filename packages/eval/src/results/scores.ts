// What is measured of one model, and between two.

import * as v from "valibot";
import { count, real } from "./fields.ts";

/** A 95% confidence interval, from resampling users. There is none where the users are too few. */
const bounds = v.object({ low: real, high: real });

/** `to`'s RMSE minus `from`'s, with its interval. */
const difference = v.object({ from: v.string(), to: v.string(), change: real, ...bounds.entries });

/** The metrics that each user's list has a value of. */
export const LIST_METRICS = ["precision", "recall", "ndcg", "hitRate", "mrr", "map", "novelty"] as const;

const listMetric = v.picklist(LIST_METRICS);

/** The same for a list metric at `k`, where a gain is above zero. */
const rankingDifference = v.object({ metric: listMetric, k: count, ...difference.entries });

/** Means over the `users` who have a relevant held-out item. */
const listScores = v.object({
  users: count,
  precision: real,
  recall: real,
  ndcg: real,
  /** These four are missing from results of version 1. */
  hitRate: v.optional(real),
  mrr: v.optional(real),
  map: v.optional(real),
  novelty: v.optional(real),
  intervals: v.optional(v.record(listMetric, bounds)),
});

const ranking = v.object({
  k: count,
  /** On ratings, the lowest that is relevant. */
  relevantFrom: v.optional(real),
  ...listScores.entries,
  /** The share of the training set's items that appear in any of these users' lists. */
  coverage: real,
  /** The users with training rows, and those without. Each is missing if there are none. */
  known: v.optional(listScores),
  new: v.optional(listScores),
});

/** How the lists were made. Missing where none were scored. */
const listRule = v.object({
  /** How far a rating predictor's lists hold back items that few have rated. */
  caution: real,
  /** Whether items that the user met in training may be listed, and count as hits. */
  repeats: v.boolean(),
});

/** The `count` held-out ratings whose user, or item, has `from` to `to` training ratings. */
const band = v.object({
  from: count,
  to: count,
  count,
  /** How many users, or items, those ratings belong to. */
  members: v.optional(count),
  rmse: real,
});

export const byPopularity = v.object({ user: v.array(band), item: v.array(band) });

/** The share of held-out ratings inside the intervals that claim `level`, and their mean width. */
export const calibration = v.object({ level: real, covered: real, width: real });

/** A model has only the metrics that apply to it. */
export const scores = v.object({
  /** For a model that predicts ratings, on rated data. */
  rmse: v.optional(real),
  interval: v.optional(bounds),
  mae: v.optional(real),
  /** Where lists are scored: at the first length asked for, and at each. */
  ranking: v.optional(ranking),
  rankings: v.optional(v.array(ranking)),
  /** To fit, and to predict the held-out ratings. */
  seconds: real,
});

/** One model on one split: its scores, the held-out rows, and those of them with an unknown user or item. */
export const trialResult = v.object({
  ...scores.entries,
  rows: count,
  unknown: count,
  /** Of a rolling window: the last instant that trains, in Unix seconds. */
  cutOff: v.optional(real),
});

/** Each metric's value under each seed, with their mean and sample standard deviation. */
export const seedSpread = v.object({
  seeds: v.array(real),
  models: v.array(
    v.object({
      name: v.string(),
      metrics: v.array(
        v.object({ metric: v.string(), k: v.optional(count), mean: real, sd: real, values: v.array(real) }),
      ),
    }),
  ),
});

export const comparison = v.object({
  lists: v.optional(listRule),
  /** From each model to each later one that has the same metric. Empty where the users are too few. */
  differences: v.array(difference),
  rankingDifferences: v.optional(v.array(rankingDifference)),
});

export type Bounds = v.InferOutput<typeof bounds>;
export type Difference = v.InferOutput<typeof difference>;
export type ListMetric = v.InferOutput<typeof listMetric>;
export type RankingDifference = v.InferOutput<typeof rankingDifference>;
export type ListScores = v.InferOutput<typeof listScores>;
export type Ranking = v.InferOutput<typeof ranking>;
export type ListRule = v.InferOutput<typeof listRule>;
export type Band = v.InferOutput<typeof band>;
export type ByPopularity = v.InferOutput<typeof byPopularity>;
export type Calibration = v.InferOutput<typeof calibration>;
export type Scores = v.InferOutput<typeof scores>;
export type TrialResult = v.InferOutput<typeof trialResult>;
export type SeedSpread = v.InferOutput<typeof seedSpread>;
export type Comparison = v.InferOutput<typeof comparison>;
