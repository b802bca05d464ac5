import { CsvError, parse } from "csv-parse/sync";
import type { Fault } from "../faults.ts";

/** In order of preference: a semicolon file may hold decimal commas, and a comma file lists of genres. */
const MARKS = ["::", "\t", ";", ",", "|"];
const SAMPLE_LINES = 200;
const BLANKS = /(?<=\S)[ \t]+(?=\S)/;
/** A quoted field that csv-parse leaves in its quotes because blanks follow it. */
const QUOTED_THEN_BLANK = /^"(.*)"\s+$/s;

/** The separator that gives the most lines at least `width` fields, or else two. Blanks, which any text holds, come last. */
export function findSeparator(head: string, width: number): string {
  const all = head.replace(/"[^"\n]*"/g, "x").split("\n", SAMPLE_LINES);
  const lines = all.filter((line) => line.trim() !== "" && !isComment(line));
  if (width > 2 && mixesBlanks(lines)) return " ";
  const score = (mark: string | RegExp, fields = width): number =>
    lines.filter((line) => line.split(mark).length >= fields).length;
  const scores = MARKS.map((mark) => score(mark));
  const best = Math.max(...scores);
  if (width > 2 && MARKS.some((mark) => score(mark, 2) >= 2 * best)) return findSeparator(head, 2);
  return score(BLANKS) > 2 * best ? " " : best === 0 ? "," : MARKS[scores.indexOf(best)];
}

/** True where blanks part every line into two ids, a number and perhaps a time, and tabs alone would not. */
function mixesBlanks(lines: string[]): boolean {
  const rows = lines.map((line) => line.trim().split(BLANKS));
  const width = rows[0]?.length;
  const isRating = (row: string[]): boolean => /^[^,;| ]+ [^,;| ]+ -?\d+([.,]\d+)?( \d{9,})?$/.test(row.join(" "));
  const areRatings = rows.every((row, at) => row.length === width && (isRating(row) || (at === 0 && rows.length > 1)));
  return areRatings && lines.some((line) => line.split("\t").length < width);
}

/** True of "# note" and "%%MatrixMarket", but not of an id such as #1001. */
export function isComment(start: string): boolean {
  return /^[#%](?![\p{L}\p{N}])/u.test(start);
}

/** MovieLens's `::` files quote nothing, and their titles hold bare quotation marks. */
export function allowsQuotes(separator: string): boolean {
  return separator !== "::";
}

/** Every record with its fields trimmed, blank ones included, up to the fault if there is one. */
export function parseRecords(text: Buffer | string, separator: string): { records: string[][]; fault?: Fault } {
  const options = {
    delimiter: separator === " " ? [" ", "\t"] : separator,
    record_delimiter: ["\r\n", "\n"],
    quote: allowsQuotes(separator) ? '"' : false,
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
  };
  const trim = (field: string): string =>
    (options.quote && field[0] === '"' ? field.replace(QUOTED_THEN_BLANK, "$1") : field).trim();
  const tidy = (record: string[]): string[] => (separator === " " ? record.filter(Boolean) : record).map(trim);
  try {
    return { records: parse(text, options).map(tidy) };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const sound = Number(error.records);
    const records = sound > 0 ? parse(text, { ...options, to: sound }).map(tidy) : [];
    return { records, fault: { line: lineOf(records, sound), problem: "a quotation mark is never closed" } };
  }
}

/** The line on which a record starts, given that quoted fields may span lines. */
export function lineOf(records: string[][], index: number): number {
  return records.slice(0, index).reduce((line, record) => line + record.join("").split("\n").length, 1);
}

export function isBlank(record: string[]): boolean {
  return record.every((field) => field === "");
}
