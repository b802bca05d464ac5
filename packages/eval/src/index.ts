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
export { distributionOf } from "./distribution.ts";
export { type Errors, score } from "./errors.ts";
export { exploreEvents } from "./explore/events.ts";
export { explore } from "./explore/ratings.ts";
export type {
  Ages,
  Distribution,
  EventExploration,
  Exploration,
  Genres,
  Group,
  Histogram,
  LabelCounts,
  Line,
  Summary,
  Timeline,
} from "./explore/schema.ts";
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
