export {
  type Dataset,
  type ErrorCode,
  type Feedback,
  type ItemInfo,
  MatineeError,
  type Pairs,
  type UserInfo,
} from "@matinee/core";
export { type CheckOptions, checkSplit } from "./check.ts";
export { type FoldOptions, foldCountOf, kFold } from "./folds.ts";
export { type HarvardxOptions, harvardxSplit } from "./harvardx.ts";
export { type HoldOutOptions, type Holdout, holdoutOf } from "./holdout.ts";
export type { SampleKind } from "./r-random.ts";
export { type RandomOptions, randomSplit } from "./random.ts";
export type { Goal, Split } from "./split.ts";
export { lastSplit, type NextOptions, nextSplit, timeSplit } from "./time.ts";
