export {
  type Dataset,
  type ErrorCode,
  type Id,
  type ItemInfo,
  type JobOptions,
  MatineeError,
  type Pairs,
  type Progress,
  type Rating,
  type Time,
  toDataset,
} from "@matinee/core";
export type { SampleKind } from "@matinee/split";
export type { BaselineOptions } from "./baseline.ts";
export type { BayesOptions } from "./bayes/schedule.ts";
export type { BlendOptions } from "./blend/index.ts";
export type { NoOptions, RegularisedOptions } from "./capstone/index.ts";
export type { Diagnostics, Interval } from "./definition.ts";
export type { Effort } from "./effort.ts";
export { checkModelPath } from "./file/model-file.ts";
export { type FitOptions, fit } from "./fit.ts";
export type { ForestOptions } from "./forest/index.ts";
export type { IalsOptions } from "./ials/loss.ts";
export type { KnnOptions } from "./knn/search.ts";
export type { Candidate, ItemQuery } from "./matching/finder.ts";
export type { OwnRating, Stranger, Unmatched } from "./matching/own-rows.ts";
export type { MfOptions } from "./mf/recipe.ts";
export { type Guest, load, type Model, type Recommendation, type User } from "./model.ts";
export { describeRange, type OptionSpec, type OptionSpecs, type OptionValue, type OptionValues } from "./options.ts";
export {
  listModels,
  type ModelDescription,
  type ModelName,
  type ModelOptions,
  type ModelSpec,
  parseSpec,
} from "./registry.ts";
export type { Intervals } from "./serve/batch.ts";
export type { Explanation, Influence } from "./serve/explain.ts";
export type { Listed, ListOptions } from "./serve/lists.ts";
export { type InnerSplit, TrainingSet } from "./training-set.ts";
