import { excerpt, MatineeError } from "@matinee/core";
import { faultError } from "../faults.ts";
import {
  applyChoice,
  type ColumnChoice,
  findName,
  inferFromHeader,
  type Positions,
  type Role,
  recognise,
} from "../schema/columns.ts";
import { findTimeFormat, looksLikeTime, type TimeFormat } from "../schema/times.ts";
import { hasDecimalComma, isMissing } from "../schema/values.ts";
import { findSeparator, isBlank, lineOf, parseRecords } from "./records.ts";

/** What a table's columns mean, in text or in Parquet. */
export interface Layout {
  readonly header?: readonly string[];
  readonly positions: Positions & Record<"user" | "item", number>;
  readonly decimalComma: boolean;
  readonly timeFormat: TimeFormat;
  readonly scale?: readonly [number, number];
}

/** How a text file is written. Both readers work from this alone. */
export interface Dialect extends Layout {
  readonly separator: string;
  /** Lines above the first row of data. */
  readonly headerLines: number;
  /** Fields in a row. */
  readonly width: number;
}

export interface DialectRequest {
  /** False for a file of pairs, whose ratings and titles are of no interest. */
  readonly rated: boolean;
  readonly choice: ColumnChoice;
  readonly scale?: readonly [number, number];
}

const MAX_PREAMBLE_RECORDS = 50;

export function findDialect(file: string, head: string, request: DialectRequest): Dialect {
  const separator = findSeparator(head, requiredRoles(request).length);
  // A fault here may only be where the head was cut. A real one is met again when the rows are read.
  const { records, fault } = parseRecords(head, separator);
  const { start, hasHeader } = findStart(records, request);
  const rows = records.slice(start).filter((record) => !isBlank(record));
  if (rows.length === 0) {
    if (fault) throw faultError(file, fault);
    throw new MatineeError("BAD_DATA", `${file} has a header but no rows.`);
  }
  const header = hasHeader ? alignHeader(records[start - 1], rows) : undefined;
  const width = header?.length ?? usualWidth(rows);
  const layout = findLayout(file, header, rows, request);
  return {
    ...layout,
    separator,
    headerLines: lineOf(records, start) - 1,
    width: Math.max(width, ...Object.values(layout.positions).map((at = 0) => at + 1)),
  };
}

/** Works from the header, if there is one, and the first rows. */
export function findLayout(
  file: string,
  header: string[] | undefined,
  rows: string[][],
  request: DialectRequest,
): Layout {
  const { rated, choice, scale } = request;
  const required = requiredRoles(request);
  let found: Positions;
  if (choice.size > 0) found = applyChoice(file, choice, header);
  else found = header ? inferFromHeader(header, required) : inferFromRows(rows, usualWidth(rows), rated);
  const missing = required.find((role) => found[role] === undefined);
  if (missing) {
    const message = `${file} has no ${missing} column that is known by name or position: it starts with ${excerpt((header ?? rows[0]).join(", "))}. Say which is which with the columns option.`;
    throw new MatineeError(choice.size > 0 ? "BAD_OPTION" : "BAD_DATA", message);
  }

  const positions = (rated ? found : { user: found.user, item: found.item, time: found.time }) as Dialect["positions"];
  const sample = (at?: number): string[] => (at === undefined ? [] : rows.map((row) => row[at] ?? ""));
  return {
    header,
    positions,
    decimalComma: sample(positions.rating).some(hasDecimalComma),
    timeFormat: findTimeFormat(sample(positions.time), header?.[positions.time ?? -1]),
    scale,
  };
}

function requiredRoles({ rated }: DialectRequest): Role[] {
  return rated ? ["user", "item", "rating"] : ["user", "item"];
}

function looksLikeValue(field: string): boolean {
  return /^[+-]?(\.?\d|inf(inity)?$)/i.test(field);
}

/** Finds the first row of data. In doubt a line is data, since a wrong guess then gives an error and loses nothing. */
function findStart(records: string[][], { rated, choice }: DialectRequest): { start: number; hasHeader: boolean } {
  const names = [...choice.values()].filter((column) => typeof column === "string");
  const isNamedHeader = (record: string[]): boolean =>
    names.length > 0
      ? names.every((name) => findName(record, name) >= 0)
      : roleCount(record) >= 2 && !record.some(looksLikeValue);
  const top = records.slice(0, MAX_PREAMBLE_RECORDS);
  const firstOfData = top.findIndex((record) => record.length > 1 && record.every(looksLikeValue));
  const candidates = top.slice(0, firstOfData < 0 ? undefined : firstOfData + 1);
  // A title such as "user and item ratings" can pass for a header, but not for one that names as many roles.
  const [named] = candidates.filter(isNamedHeader).sort((a, b) => roleCount(b) - roleCount(a) || a.length - b.length);
  if (named) return { start: records.indexOf(named) + 1, hasHeader: true };

  const isTitle = (record: string[]): boolean =>
    isBlank(record) || /^[#%]/.test(record[0]) || (isBlank(record.slice(1)) && !looksLikeValue(record[0]));
  const start = Math.max(
    0,
    top.findIndex((record) => !isTitle(record)),
  );
  const [first = [], second = []] = records.slice(start, start + 2);
  const allWords = first.length > 1 && !first.some(looksLikeValue) && !isMissing(first[first.length - 1]);
  const hasHeader = allWords && (rated ? first.length > 2 : second.length > 1 && second.every(looksLikeValue));
  return { start: hasHeader ? start + 1 : start, hasHeader };
}

function roleCount(record: string[]): number {
  return Object.keys(recognise(record)).length;
}

/** R's write.table leaves its row numbers out of the header. */
function alignHeader(header: string[], rows: string[][]): string[] {
  const hasRowNames =
    rows.every((row) => row.length === header.length + 1 && row[header.length] !== "") &&
    rows.every((row, at) => row[0] === `${at + 1}`);
  return hasRowNames ? ["", ...header] : header;
}

function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}

function inferFromRows(rows: string[][], width: number, rated: boolean): Positions {
  const filled = (at: number): string[] => rows.map((row) => row[at] ?? "").filter((field) => !isMissing(field));
  if (width >= 4 && rows.some((row) => row[3])) return { user: 0, item: 1, rating: 2, time: 3 };
  const thirdIsTime = !rated && filled(2).length > 0 && filled(2).every(looksLikeTime);
  return thirdIsTime ? { user: 0, item: 1, time: 2 } : { user: 0, item: 1, rating: 2 };
}
