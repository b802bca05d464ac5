export {
  type Dataset,
  type ErrorCode,
  type Feedback,
  type ItemInfo,
  kCore,
  MatineeError,
  type Pairs,
  type UserInfo,
} from "@matinee/core";
export { type CheckOptions, checkSplit } from "./check.ts";
export { type FoldOptions, kFold } from "./folds.ts";
export { type HarvardxOptions, harvardxSplit } from "./harvardx.ts";
export { type HoldOutOptions, type Holdout, holdoutOf } from "./holdout.ts";
export { type FoldPlan, foldsOf } from "./protocol.ts";
export type { SampleKind } from "./r-random.ts";
export { type RandomOptions, randomSplit } from "./random.ts";
export { DisjointSplit, type Goal, type Split } from "./split.ts";
export { lastSplit, type NextOptions, nextSplit, timeSplit } from "./time.ts";
