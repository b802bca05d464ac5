import { excerpt } from "@matinee/core";
import type { Fault } from "../faults.ts";
import type { IdTable } from "../schema/id-table.ts";
import type { RowCounts, Rows } from "../schema/rows.ts";
import { isAmbiguousDate, parseTime } from "../schema/times.ts";
import { isMissing, parseRating } from "../schema/values.ts";
import { LF } from "./ascii.ts";
import type { Dialect, Layout } from "./dialect.ts";
import { isBlank, lineOf, parseRecords } from "./records.ts";

type RowFault = Omit<Fault, "line">;

/** Reads any chunk through csv-parse, and words every complaint about a row. */
export function readGeneral(
  bytes: Buffer,
  dialect: Dialect,
  userIds: IdTable,
  itemIds: IdTable,
  rows: Rows,
  onRow?: (item: number, record: string[]) => void,
): RowCounts | Fault {
  const { user, item, rating } = dialect.positions;
  const { records, fault } = parseRecords(bytes, dialect.separator);
  let count = 0;
  let dropped = 0;
  for (const [index, record] of records.entries()) {
    if (isBlank(record)) continue;
    const unrated = rating !== undefined && rating < record.length && isMissing(record[rating]);
    const rowFault = checkShape(record, dialect) ?? (unrated ? undefined : readValues(record, dialect, rows, count));
    if (rowFault) return { line: lineOf(records, index), ...rowFault };
    if (unrated) {
      dropped++;
      continue;
    }
    rows.users[count] = userIds.ofText(record[user]);
    rows.items[count] = itemIds.ofText(record[item]);
    onRow?.(rows.items[count], record);
    count++;
  }
  return fault ?? { count, lines: countLines(bytes), dropped };
}

function checkShape(record: string[], { width, positions, separator }: Dialect): RowFault | undefined {
  if (record.length === width) return undefined;
  const isShort = Object.values(positions).some((at) => at >= record.length);
  if (!isShort && isBlank(record.slice(width))) return undefined;
  const problem = `expected ${width} fields, found ${record.length} in ${excerpt(record.join(separator))}`;
  return { column: Math.min(record.length, width) + 1, problem };
}

/** Checks a rated row, and stores its rating and time. */
export function readValues(record: string[], layout: Layout, rows: Rows, row: number): RowFault | undefined {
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
    if (scale && (rating < scale[0] || rating > scale[1])) {
      return wrong(positions.rating, `a rating from ${scale[0]} to ${scale[1]}`);
    }
    rows.ratings[row] = rating;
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

function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) lines++;
  return lines;
}
