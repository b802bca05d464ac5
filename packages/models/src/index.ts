export {
  type Dataset,
  type ErrorCode,
  type Feedback,
  type Id,
  type ItemInfo,
  type JobOptions,
  MatineeError,
  type Pairs,
  type Progress,
  type RatedDataset,
  type Rating,
  type Row,
  type RowOptions,
  type Time,
  toDataset,
  type UserInfo,
  type ValueOptions,
} from "@matinee/core";
export type { SampleKind } from "@matinee/split";
export type { Diagnostics, FitContext, NoOptions } from "./algorithms/algorithm.ts";
export type { AutoOptions } from "./algorithms/auto/index.ts";
export type { Intervals } from "./algorithms/batch.ts";
export type { BayesOptions } from "./algorithms/bayes/schedule.ts";
export type { BlendOptions } from "./algorithms/blend/index.ts";
export {
  type Group,
  type GroupedEffects,
  type GroupedEffectsModel,
  type GroupedEffectsOptions,
  type GroupOf,
  groupedEffects,
  type Occasion,
} from "./algorithms/capstone/grouped-effects.ts";
export type { RegularisedOptions } from "./algorithms/capstone/index.ts";
export type { SweepPoint } from "./algorithms/capstone/sweep.ts";
export type { EaseOptions } from "./algorithms/ease/index.ts";
export type { Effect } from "./algorithms/effects.ts";
export type { Effort } from "./algorithms/effort.ts";
export { growTrees } from "./algorithms/forest/grow.ts";
export type { ForestOptions } from "./algorithms/forest/index.ts";
export type { GraphOptions } from "./algorithms/graph/index.ts";
export type { KnnOptions } from "./algorithms/knn/search.ts";
export type { MfOptions } from "./algorithms/mf/schedule.ts";
export {
  describeRange,
  type OptionSpec,
  type OptionSpecs,
  type OptionValue,
  type OptionValues,
} from "./algorithms/options.ts";
export type { BaselineOptions } from "./algorithms/ridge-biases.ts";
export type { Interval } from "./algorithms/scorer.ts";
export type { SequenceOptions } from "./algorithms/sequence/index.ts";
export type { GrownTrees, TreeGrower, TreePlan } from "./algorithms/tree-grower.ts";
export type { TrendingOptions } from "./algorithms/trending/index.ts";
export type { Explanation, Influence } from "./api/explain.ts";
export { type FitInput, type FitOptions, fit, refit } from "./api/fit.ts";
export { load } from "./api/load.ts";
export type { Candidate, ItemQuery } from "./api/matching/finder.ts";
export type { NewUser, OwnRating, Unmatched } from "./api/matching/own-rows.ts";
export { type Capabilities, checkModelPath, type Model, type UpdateOptions } from "./api/model.ts";
export {
  listModels,
  type ModelDescription,
  type ModelName,
  type ModelOptions,
  type ModelSpec,
  parseSpec,
} from "./api/registry.ts";
export type { Listed, Recommendation } from "./api/serving.ts";
export { type PublicOptions, toPublic } from "./api/to-public.ts";
export type { FoldedUser, User } from "./api/users.ts";
export type { Vectors } from "./api/vectors.ts";
export type { Goal } from "./data/inner-split.ts";
export { type InnerSplit, type TrainingOptions, TrainingSet } from "./data/training-set.ts";
export type { ListOptions } from "./lists/options.ts";
export type { SaveOptions } from "./runtime/platform-types.ts";
export type { IalsOptions } from "./signals/als.ts";
export type { EaseSettings } from "./signals/ease.ts";
export type { GraphSettings, SequenceSettings } from "./signals/parts.ts";
