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
  type Row,
  type RowOptions,
  type Time,
  toDataset,
  type UserInfo,
  type ValueOptions,
} from "@matinee/core";
export type { FoldOptions, FoldPlan, Goal, Split } from "@matinee/split";
export { distributionOf } from "./distribution.ts";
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
export { type Resampled, UserBootstrap, type UserErrors } from "./metrics/bootstrap.ts";
export { calibration } from "./metrics/calibration.ts";
export { type Errors, score } from "./metrics/errors.ts";
export type { ListsByUser } from "./metrics/hits.ts";
export type { ListPlan, RankingOptions } from "./metrics/list-plan.ts";
export { countUnknown, type Located, popularityBreakdown } from "./metrics/popularity.ts";
export type { List, ListRequest, Predictor, UserLists } from "./metrics/predictor.ts";
export { type Overview, overview, timeRange } from "./overview.ts";
export { checkFinding, openFinding, openSplitRecord } from "./results/check.ts";
export {
  type CrossValidation,
  type CvResults,
  type DataFacts,
  type ExternalFacts,
  type Findings,
  type FitFacts,
  type ModelResult,
  RESULTS_VERSION,
  type Results,
  type SplitFacts,
  type SplitRecord,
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
  SeedSpread,
  TrialResult,
} from "./results/scores.ts";
export { crossValidate } from "./trials/cross-validate.ts";
export { type Compared, compare, evaluate, rank, type SplitOptions } from "./trials/evaluate.ts";
export { type Executor, type Journal, localExecutor, runSubset, type TrialOptions } from "./trials/executor.ts";
export { fromLists, fromPredictions } from "./trials/external.ts";
export { TrialInputs } from "./trials/inputs.ts";
export { fileJournal, hashBuild } from "./trials/journal.ts";
export type { FitContext, Learner } from "./trials/learner.ts";
export { runTrial } from "./trials/run.ts";
export { repeatSeeds, type Study } from "./trials/seeds.ts";
export type { Diagnostics, Fold, Outcome, Scored, Settings, Trial } from "./trials/trial.ts";
export { type SearchSpace, type TuneOptions, tune } from "./trials/tune.ts";
