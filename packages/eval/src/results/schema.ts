// The formats of results.json, cv.json and tune.json. A new optional field needs no new version.

import * as v from "valibot";
import { distribution, eventExploration, exploration } from "../explore/schema.ts";
import { count, real } from "./fields.ts";
import { byPopularity, calibration, comparison, scores, seedSpread, trialResult } from "./scores.ts";

export const RESULTS_VERSION = 2;

const anyData = {
  /** An edition's name, or the last part of a path. */
  name: v.string(),
  /** A digest of the rows, so the same in every file layout. */
  fingerprint: v.string(),
  users: count,
  items: count,
  /** Rows that reading left out. */
  dropped: count,
  /** The k-core that was kept, and the rows outside it. */
  minCount: v.optional(count),
  belowMinCount: v.optional(count),
  /** Ratings superseded by a later one of the same pair. */
  merged: count,
  /** Whether the files call their items movies. */
  movies: v.optional(v.boolean()),
};

const dataFacts = v.variant("feedback", [
  v.object({ feedback: v.literal("ratings"), ratings: count, ...anyData }),
  v.object({ feedback: v.literal("events"), events: count, ...anyData }),
]);

const splitFacts = v.object({
  /** `file` means that the validation set was given. */
  method: v.picklist(["harvardx", "random", "time", "last", "next", "file"]),
  seed: real,
  sampleKind: v.picklist(["rounding", "rejection"]),
  /** The share of rows to hold out, where one was asked for in place of a tenth. */
  fraction: v.optional(real),
  /** The `time` split: the last instant that trains, in Unix seconds. */
  cutOff: v.optional(real),
  /** Validation rows whose user or item is not in the training set. They are scored like the rest. */
  unknown: count,
});

/** How far another tool's answers covered the held-out set. */
const externalFacts = v.object({
  gave: v.picklist(["predictions", "lists"]),
  /** Held-out ratings, or users with a relevant item, and how many of them had no answer. */
  asked: count,
  missing: count,
  /** Predictions of pairs that are not held out, or entries of a list that were met in training or listed twice. */
  unused: count,
  /** Lists shorter than the longest length scored. */
  short: v.optional(count),
});

/** What a model says of its own fit. */
const fitFacts = v.object({
  /** Another tool's answers, whose `seconds` say nothing of that tool. */
  external: v.optional(externalFacts),
  /** Every option's value, defaults and chosen lambdas included. */
  options: v.record(v.string(), v.union([real, v.string(), v.boolean()])),
  /** `groupedEffects`: the built-in model that it adds to. */
  base: v.optional(v.string()),
  /** Capstone models: on the inner split. Missing when the data is too small for one. */
  testRmse: v.optional(real),
  /** Regularised capstone models whose lambda was not given: RMSE on the inner split. */
  sweep: v.optional(v.array(v.object({ lambda: real, rmse: real }))),
  /** Iterative models: the training RMSE at each epoch or sweep. */
  curve: v.optional(v.array(real)),
  /** Forests: each feature's share of the squared error that the splits remove, largest first. */
  importance: v.optional(v.array(v.object({ feature: v.string(), share: real }))),
  /** Blends: each member's weight. */
  weights: v.optional(v.array(v.object({ model: v.string(), weight: real }))),
  /** `auto` with a learnt ranker: the NDCG at 10 that is lost on inner splits when each signal is hidden. */
  signals: v.optional(v.array(v.object({ signal: v.string(), gain: real }))),
  /** Effects models: the fitted effects, such as one value for each `movie`, `user` or `age`. */
  effects: v.optional(v.array(v.object({ effect: v.string(), ...distribution.entries }))),
});

const modelResult = v.object({
  /** The spec as typed, such as `mf:factors=64`. Unique within a study. */
  name: v.string(),
  /** The registered model, such as `mf`. */
  model: v.string(),
  ...scores.entries,
  ...fitFacts.entries,
  /** Models with an RMSE. */
  byPopularity: v.optional(byPopularity),
  /** Models with intervals. */
  calibration: v.optional(v.array(calibration)),
});

const results = v.object({
  format: v.literal("matinee-results"),
  version: v.literal(RESULTS_VERSION),
  data: dataFacts,
  split: splitFacts,
  /** The inner split is always `harvardx`, on the training set, and is made only for capstone models. */
  rows: v.object({ train: count, validation: count, innerTrain: v.optional(count), innerTest: v.optional(count) }),
  /** One or the other, as `data.feedback` says. */
  exploration: v.optional(exploration),
  eventExploration: v.optional(eventExploration),
  models: v.pipe(v.array(modelResult), v.nonEmpty()),
  ...comparison.entries,
  /** Where the study was repeated. All else is of the first seed. */
  overSeeds: v.optional(seedSpread),
  run: v.object({
    threads: count,
    seconds: v.object({ read: real, split: real, explore: real, total: real }),
  }),
});

const crossValidation = v.object({
  /** The scores pool the folds, so each held-out rating counts once, and each user's lists are averaged. */
  models: v.pipe(
    v.array(v.object({ name: v.string(), ...scores.entries, folds: v.pipe(v.array(trialResult), v.nonEmpty()) })),
    v.nonEmpty(),
  ),
  ...comparison.entries,
});

const cv = v.object({
  format: v.literal("matinee-cv"),
  version: v.literal(RESULTS_VERSION),
  data: dataFacts,
  seed: real,
  /** The files of given folds, or the size of rolling windows. With neither, the folds are random. */
  foldFiles: v.optional(v.array(v.string())),
  window: v.optional(v.string()),
  ...crossValidation.entries,
  overSeeds: v.optional(seedSpread),
});

const settings = v.record(v.string(), real);

const tuning = v.object({
  /** NDCG where lists are scored, otherwise RMSE. */
  metric: v.picklist(["rmse", "ndcg"]),
  lists: comparison.entries.lists,
  /** In the order proposed. The first has the default settings. One whose fit diverged has no value. */
  trials: v.pipe(v.array(v.object({ settings, value: v.optional(real) })), v.nonEmpty()),
  best: v.object({ settings, value: real }),
});

const tune = v.object({
  format: v.literal("matinee-tune"),
  version: v.literal(RESULTS_VERSION),
  data: dataFacts,
  split: splitFacts,
  /** The ranges searched. */
  space: v.optional(v.record(v.string(), v.object({ low: real, high: real, integer: v.optional(v.boolean()) }))),
  /** The spec as typed, and the winner's. */
  model: v.string(),
  winner: v.string(),
  innerSplits: count,
  ...tuning.entries,
  /** The winner alone, scored once. */
  validation: trialResult,
});

const strings = v.array(v.string());

const itemInfo = v.object({
  title: v.optional(v.string()),
  year: v.optional(real),
  genres: strings,
  tags: v.optional(strings),
  imdbId: v.optional(real),
});

/** split.json, which stands beside the CSV files of a split, and holds what they can't. */
export const splitRecord = v.object({
  format: v.literal("matinee-split"),
  version: v.literal(RESULTS_VERSION),
  data: dataFacts,
  split: splitFacts,
  goal: v.picklist(["random", "future", "next"]),
  /** Of each side, with whether it has ratings. */
  sides: v.array(v.object({ fingerprint: v.string(), rated: v.boolean() })),
  catalogue: v.optional(v.array(v.tuple([v.string(), itemInfo]))),
  userInfo: v.optional(v.array(v.tuple([v.string(), v.object({ tags: strings })]))),
});

export const SCHEMAS = { results, cv, tune };

export type DataFacts = v.InferOutput<typeof dataFacts>;
export type SplitFacts = v.InferOutput<typeof splitFacts>;
export type SplitRecord = v.InferOutput<typeof splitRecord>;
export type ExternalFacts = v.InferOutput<typeof externalFacts>;
export type FitFacts = v.InferOutput<typeof fitFacts>;
export type ModelResult = v.InferOutput<typeof modelResult>;
export type CrossValidation = v.InferOutput<typeof crossValidation>;
export type Tuning = v.InferOutput<typeof tuning>;
export type Results = v.InferOutput<typeof results>;
export type CvResults = v.InferOutput<typeof cv>;
export type TuneResults = v.InferOutput<typeof tune>;

/** What `train`, `cv` and `tune` write. */
export type Findings = { [Kind in keyof typeof SCHEMAS]?: v.InferOutput<(typeof SCHEMAS)[Kind]> };
