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
export type { Split } from "@matinee/split";
export { UserBootstrap, type UserErrors } from "./bootstrap.ts";
export { calibration } from "./calibration.ts";
export { crossValidate } from "./cross-validate.ts";
export { type Distribution, distributionOf, type Histogram, type Summary } from "./distribution.ts";
export { type Errors, score } from "./errors.ts";
export type { Ages, Genres, Line } from "./explore/catalogue.ts";
export { type Exploration, explore } from "./explore/index.ts";
export type { Group } from "./explore/totals.ts";
export { fileJournal, type Journal } from "./journal.ts";
export { type Overview, overview, timeRange } from "./overview.ts";
export { countUnknown, popularityBreakdown } from "./popularity.ts";
export type { Predictor } from "./predictor.ts";
export { type RankingOptions, rank } from "./ranking.ts";
export { checkFinding, openFinding } from "./results/check.ts";
export {
  type CrossValidation,
  type CvResults,
  type DataFacts,
  type Findings,
  type FitFacts,
  type ModelResult,
  RESULTS_VERSION,
  type Results,
  type SplitFacts,
  type TuneResults,
  type Tuning,
} from "./results/schema.ts";
export type {
  Band,
  Bounds,
  ByPopularity,
  Calibration,
  Comparison,
  Difference,
  ListMetric,
  ListRule,
  ListScores,
  Ranking,
  RankingDifference,
  Scores,
  TrialResult,
} from "./results/scores.ts";
export { evaluate, type Learner, type TrialOptions } from "./trial.ts";
export { type SearchSpace, type Settings, type TuneOptions, tune } from "./tune.ts";
