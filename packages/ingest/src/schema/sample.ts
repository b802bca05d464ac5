import { type Feedback, MatineeError, type Role } from "@matinee/core";
import type { Column } from "./column.ts";

/** A table's first rows, and what the caller has said about it. */
export interface Sample {
  readonly file: string;
  readonly columns: readonly Column[];
  readonly feedback?: Feedback;
  readonly hasScale: boolean;
}

export type Roles = Partial<Record<Role, Column>>;

/** For a table that can be read in more than one way. Each reading is a value for the columns option. */
export function unclear({ file }: Sample, problem: string, ...readings: string[]): MatineeError {
  const examples = readings.map((reading) => `--columns${reading[0] === "-" ? "=" : " "}${reading}`).join(" or ");
  return new MatineeError(
    "BAD_DATA",
    `${file}: ${problem}. Say which column is which with the columns option, as in ${examples}.`,
  );
}

/** Whether `others` are ratings side by side, with one row for each value of `key`. */
export function isWide(key: Column, others: readonly Column[]): boolean {
  const areRatings = others.every(({ content }) => content === "scale" || content === "empty");
  const tops = others.map(({ cells }) => Math.max(5, ...cells.map(Number).filter(Number.isFinite)));
  return (
    key.distinct > 1 && key.distinct === key.cells.length && areRatings && Math.max(...tops) <= 2 * Math.min(...tops)
  );
}

export function wideError({ file }: Sample): MatineeError {
  const remedy =
    "It needs one row per rating, with a user, an item and the rating: reshape it with melt or pivot_longer";
  return new MatineeError(
    "BAD_DATA",
    `${file} seems to have a column for each item or user. ${remedy}. If it has one row per rating already, name its columns with --columns (the columns option).`,
  );
}
