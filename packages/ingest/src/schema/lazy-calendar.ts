import { createRequire } from "node:module";
import type * as Luxon from "luxon";

let library: typeof Luxon | undefined;

/** Loaded at the first date, so that a file of Unix times never pays for it. */
export function calendar(): typeof Luxon.DateTime {
  library ??= createRequire(import.meta.url)("luxon") as typeof Luxon;
  return library.DateTime;
}
