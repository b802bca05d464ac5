export {
  type Dataset,
  type ErrorCode,
  type Feedback,
  type ItemInfo,
  type JobOptions,
  MatineeError,
  type Pairs,
  type Progress,
  type Role,
  type UserInfo,
  type ValueOptions,
} from "@matinee/core";
export { type Predictions, readLists, readPredictions } from "./answers.ts";
export { readCatalogue } from "./catalogue/catalogue.ts";
export { fingerprint } from "./fingerprint.ts";
export type { OwnRatings, OwnRow } from "./personal/parse.ts";
export { readItemList, readOwnRatings } from "./personal/read.ts";
export { type PairsOptions, type Read, type ReadOptions, readPairs, readRatings } from "./read.ts";
export type { Form, Reading } from "./reading.ts";
export { EDITIONS, type Edition } from "./sources/editions.ts";
export { type FetchOptions, fetchEdition } from "./sources/fetch-edition.ts";
export { readTable } from "./table.ts";
export { toCsv } from "./to-csv.ts";
