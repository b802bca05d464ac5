import { resolve } from "node:path";
import { holdsReport } from "@matinee/report";
import type { Console } from "./console.ts";
import { pasteable } from "./pasteable.ts";

/** Call it after writing new findings to a folder without rewriting its report. */
export async function noteStaleReport(directory: string, io: Console): Promise<void> {
  if (await holdsReport(directory))
    io.note(`REPORT.md is now out of date. Refresh it with: ${pasteable("report", resolve(directory))}`);
}
