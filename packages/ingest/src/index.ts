export {
  type Dataset,
  type ErrorCode,
  type ItemInfo,
  type JobOptions,
  MatineeError,
  type Pairs,
  type Progress,
} from "@matinee/core";
export { type OwnRatings, readOwnRatings } from "./catalogue/own-ratings.ts";
export { fingerprint } from "./fingerprint.ts";
export { type Reading, type ReadOptions, readPairs, readRatings } from "./read.ts";
export type { Role } from "./schema/columns.ts";
export { EDITIONS, type Edition, type FetchOptions, fetchEdition } from "./sources/editions.ts";
export { readTable } from "./table.ts";
