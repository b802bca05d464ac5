export { handicapsOf } from "./caution.ts";
export {
  asWritten,
  type Dataset,
  type Feedback,
  feedbackOf,
  hasRatings,
  type ItemInfo,
  type Pairs,
  type RatedDataset,
  type UserInfo,
} from "./dataset.ts";
export { type ErrorCode, MatineeError } from "./errors.ts";
export { excerpt } from "./excerpt.ts";
export { countKeys, type Groups, groupRows, runStarts, startsOf, type Totals, totalsBy } from "./groups.ts";
export { type Id, idText, indexOfIds, intern, locateIds } from "./ids.ts";
export { checkpoint, type JobOptions, labelled, type Progress } from "./job.ts";
export { latestOfEachPair } from "./latest.ts";
export { isRating, type Rating, secondsOf, type Time, toDataset } from "./records.ts";
export { seedOf } from "./seed.ts";
export { Subset, selectRows, sortOut, VALUE_COLUMNS } from "./subset.ts";
export { firstAtLeast, meanOf, quantile, sum, type Tally, tally, tallyRatings, weightedTally } from "./tally.ts";
