import { excerpt, isMissing, isNoId } from "@matinee/core";
import type { Fault } from "../faults.ts";
import type { Layout } from "./layout.ts";
import type { Rows } from "./rows.ts";
import { isAmbiguousDate, parseTime } from "./times.ts";
import { parseRating, parseWeight } from "./values.ts";

export type RowFault = Omit<Fault, "line">;

/** True of a row with no rating, and of an event with no user. */
export function isDropped(
  record: readonly string[],
  { positions, missing, decimalComma, skipsGuests }: Layout,
): boolean {
  if (positions.rating === undefined) return skipsGuests && isNoId(record[positions.user]);
  const text = record[positions.rating];
  if (isMissing(text) || missing.includes(text)) return true;
  return missing.length > 0 && missing.includes(Math.fround(parseRating(text, decimalComma)));
}

/** Compares in the 32 bits that ratings are stored in. */
export function isOnScale(rating: number, { scale }: Layout): boolean {
  return !scale || (Math.fround(rating) >= Math.fround(scale[0]) && Math.fround(rating) <= Math.fround(scale[1]));
}

/** Checks a row, stores its rating, time and weight, and words every complaint about a value. */
export function readValues(record: readonly string[], layout: Layout, rows: Rows, row: number): RowFault | undefined {
  const { positions, scale, decimalComma, timeFormat } = layout;
  const wrong = (at: number, expected: string): RowFault => ({
    column: at + 1,
    problem: `expected ${expected}, found ${excerpt(record[at])}`,
  });
  if (record[positions.user] === "") return wrong(positions.user, "a user id");
  if (record[positions.item] === "") return wrong(positions.item, "an item id");
  if (positions.rating !== undefined) {
    const rating = parseRating(record[positions.rating], decimalComma);
    if (Number.isNaN(rating)) return wrong(positions.rating, "a rating");
    if (!isOnScale(rating, layout)) return wrong(positions.rating, `a rating from ${scale?.join(" to ")}`);
    rows.ratings[row] = rating;
  }
  if (positions.weight !== undefined) {
    rows.weights[row] = parseWeight(record[positions.weight], decimalComma);
    if (Number.isNaN(rows.weights[row])) return wrong(positions.weight, "a number with no thousands separator");
  }
  if (positions.time !== undefined) {
    const text = record[positions.time];
    if (isAmbiguousDate(text, timeFormat)) {
      const problem = `${excerpt(text)} could be day-first or month-first. Write dates as YYYY-MM-DD`;
      return { column: positions.time + 1, problem };
    }
    rows.times[row] = parseTime(text, timeFormat);
    if (Number.isNaN(rows.times[row]) && !isMissing(text)) return wrong(positions.time, "a Unix time or a date");
  }
  return undefined;
}
