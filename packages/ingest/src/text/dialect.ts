import { excerpt, isMissing, MatineeError, recognise } from "@matinee/core";
import { faultError } from "../faults.ts";
import { findName } from "../schema/choice.ts";
import { findLayout, type Layout, type LayoutRequest, usualWidth } from "../schema/layout.ts";
import { findSeparator, isBlank, isComment, lineOf, parseRecords } from "./records.ts";

/** How a text file is written. Both readers work from this alone. */
export interface Dialect extends Layout {
  readonly separator: string;
  /** Lines above the first row of data. */
  readonly headerLines: number;
  /** Fields in a row. */
  readonly width: number;
}

const MAX_PREAMBLE_RECORDS = 50;

export function findDialect(file: string, head: string, request: LayoutRequest): Dialect {
  const separator = findSeparator(head, 3);
  // A fault here may only be where the head was cut. A real one is met again when the rows are read.
  const { records, fault } = parseRecords(head, separator);
  const { start, names } = /^%%MatrixMarket/i.test(head) ? matrixStart(file, records) : findStart(records, request);
  const rows = records.slice(start).filter(isRow);
  if (rows.length === 0) {
    if (fault) throw faultError(file, fault);
    throw new MatineeError("BAD_DATA", `${file} has a header but no rows.`);
  }
  if (!names && isSizeLine(rows)) {
    const problem =
      'this looks like the numbers of users, items and ratings, not like a rating. Delete it, or put "# " before it';
    throw faultError(file, { line: lineOf(records, records.indexOf(rows[0])), problem });
  }
  const header = names && alignHeader(names, rows, /^\s/.test(separator) || head.startsWith('"'));
  const layout = findLayout(file, header, rows, request);
  const { weight } = layout.positions;
  const grouped = separator === ";" && weight !== undefined && findGroupedWeight(rows, weight);
  if (grouped) {
    const problem = `${excerpt(grouped[weight])} could be a fraction or thousands. Write whole numbers with no separator`;
    throw faultError(file, { line: lineOf(records, records.indexOf(grouped)), column: weight + 1, problem });
  }
  return {
    ...layout,
    separator,
    headerLines: lineOf(records, start) - 1,
    width: Math.max(header?.length ?? usualWidth(rows), ...Object.values(layout.positions).map((at) => at + 1)),
  };
}

/** The first record of data, and the header above it. */
interface Start {
  readonly start: number;
  readonly names?: string[];
}

function isRow(record: string[]): boolean {
  return !isBlank(record) && !isComment(record[0]);
}

function looksLikeValue(field: string): boolean {
  return /^[+-]?(\.?\d|inf(inity)?$)/i.test(field);
}

/** In doubt a line is data, since a wrong guess then gives an error and loses nothing. */
function findStart(records: string[][], { choice }: LayoutRequest): Start {
  const top = records.slice(0, MAX_PREAMBLE_RECORDS);
  const width = usualWidth([[], ...records.filter(isRow)].reverse());
  const chosen = [...choice.values()].filter((column) => typeof column === "string");
  const isNamedHeader = (record: string[]): boolean => {
    // A comment is a header only if it fits the rows, with or without its mark.
    if (isComment(record[0]) && record.length !== width && (record.length !== width + 1 || record[0].length > 1))
      return false;
    if (chosen.length > 0) return chosen.every((name) => findName(record, name) >= 0);
    return roleCount(record) >= 2 && !record.some(looksLikeValue);
  };
  const firstOfData = top.findIndex((record) => record.length > 1 && record.every(looksLikeValue));
  const candidates = top.slice(0, firstOfData < 0 ? undefined : firstOfData + 1);
  // A title such as "user and item ratings" can pass for a header, but not for one that names as many roles.
  const [named] = candidates.filter(isNamedHeader).sort((a, b) => roleCount(b) - roleCount(a) || a.length - b.length);
  if (named)
    return {
      start: records.indexOf(named) + 1,
      names: named.length > width && isComment(named[0]) ? named.slice(1) : named,
    };

  const isTitle = (record: string[]): boolean =>
    !isRow(record) ||
    (/^[#%]/.test(record[0]) && (record.length !== width || !record.some(looksLikeValue))) ||
    (isBlank(record.slice(1)) && !looksLikeValue(record[0]));
  const start = Math.max(
    0,
    records.findIndex((record) => !isTitle(record)),
  );
  const [first = [], ...below] = records.slice(start, start + MAX_PREAMBLE_RECORDS).filter(isRow);
  return isHeader(first, below) ? { start: start + 1, names: first } : { start };
}

/** Words above a column of numbers, or a name for the users above anything. */
function isHeader(first: string[], below: string[][]): boolean {
  const namesUsers = recognise(first).user !== undefined;
  // A matrix has ids for names, and its corner is blank or says what the rows are.
  if (first.some(looksLikeValue)) return first.length > 3 && (first[0] === "" || recognise([first[0]]).user === 0);
  if (first.length < 2 || isMissing(first[first.length - 1])) return false;
  const isAboveValues = (at: number): boolean =>
    2 * below.filter((row) => looksLikeValue(row[at] ?? "")).length > below.length;
  return namesUsers || first.some((_, at) => isAboveValues(at));
}

function roleCount(record: string[]): number {
  return Object.keys(recognise(record)).length;
}

/** Matrix Market gives the matrix's size between its comments and its entries. */
function matrixStart(file: string, records: string[][]): Start {
  if (!/coordinate.*general/i.test(records[0].join(" "))) {
    throw new MatineeError("BAD_DATA", `${file} is in a Matrix Market form other than "coordinate general".`);
  }
  return { start: records.findIndex((record) => !isBlank(record) && !record[0].startsWith("%")) + 1 };
}

/** Whether the first row gives the numbers of users, items and perhaps ratings, as many tools' files do. */
function isSizeLine([first, ...rest]: string[][]): boolean {
  if (rest.length < 2 || first.length > 3 || !first.every((field) => /^\d+$/.test(field))) return false;
  const highest = (at: number): number => Math.max(...rest.map((row) => Number(row[at])));
  const sizes = first.map(Number);
  if (first.length === 1) return sizes[0] >= rest.length;
  const distinct = (at: number): number => new Set(rest.map((row) => row[at])).size;
  if (sizes[0] < distinct(0) || sizes[1] < distinct(1)) return false;
  // Ids need not be numbered from 1, and the rows here may be only the file's first.
  if (sizes[2] > Math.max(rest.length, 10 * highest(2), 1000)) return true;
  if (![0, 1].every((at) => sizes[at] >= highest(at) || sizes[at] === distinct(at))) return false;
  return first.length < rest[0].length || (sizes[2] === rest.length && sizes[2] > highest(2));
}

/** Where semicolons part the fields, a point may part thousands: 1.200 among whole numbers. */
function findGroupedWeight(rows: string[][], at: number): string[] | undefined {
  const dotted = rows.filter((row) => row[at]?.includes("."));
  const mayBeGrouped = dotted.length < rows.length && dotted.every((row) => /^-?[1-9]\d{0,2}(\.\d{3})+$/.test(row[at]));
  return mayBeGrouped ? dotted[0] : undefined;
}

/** R's write.table leaves its row names out of the header. Where the file may not be R's, they must be 1, 2, 3. */
function alignHeader(header: string[], rows: string[][], mayBeFromR: boolean): string[] {
  const isOneShort =
    rows.every((row) => row.length === header.length + 1) && rows.some((row) => row[header.length] !== "");
  const areRowNames = mayBeFromR
    ? new Set(rows.map((row) => row[0])).size === rows.length
    : rows.every((row, at) => row[0] === `${at + 1}`);
  return isOneShort && areRowNames ? ["", ...header] : header;
}
