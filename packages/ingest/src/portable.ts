export { parseOwnRatings } from "./personal/from-bytes.ts";
export type { OwnRatings, OwnRow } from "./personal/parse.ts";
