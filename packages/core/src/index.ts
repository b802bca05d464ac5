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
export { countKeys, groupRows, runStarts, startsOf, type Totals, totalsBy } from "./groups.ts";
export { type Id, idText, indexOfIds, intern, locateIds } from "./ids.ts";
export { checkpoint, type JobOptions, labelled, type Progress } from "./job.ts";
export { kCore } from "./k-core.ts";
export { latestOfEachPair } from "./latest.ts";
export { matchPairs } from "./match-pairs.ts";
export { type Attributes, type Cell, countMatches, describeItems, describeUsers } from "./rows/attributes.ts";
export { checkDataset } from "./rows/check.ts";
export {
  columnsFor,
  columnsNamed,
  idColumns,
  normalName,
  type Positions,
  ROLES,
  type Role,
  rankOfName,
  recognise,
  recogniseByItem,
} from "./rows/names.ts";
export { findOddRatings, WIDEST_SCALE } from "./rows/odd-ratings.ts";
export { collectDataset, describeObjects, type Rating, type Row, type RowOptions, toDataset } from "./rows/rows.ts";
export { checkValueOptions, MAX_KINDS, missingCodes, settle, type ValueOptions } from "./rows/settle.ts";
export { secondsOf, type Time, toSeconds } from "./rows/time.ts";
export { isMissing, isNoId, isRating, parseDecimal, parseImdbId } from "./rows/values.ts";
export { seedOf } from "./seed.ts";
export { Subset, selectRows, sortOut, VALUE_COLUMNS } from "./subset.ts";
export { firstAtLeast, meanOf, quantile, sum, type Tally, tally, tallyRatings, weightedTally } from "./tally.ts";
