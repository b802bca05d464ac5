import { CsvError, parse } from "csv-parse/sync";
import type { Fault } from "../faults.ts";

/** In order of preference: a semicolon file may hold decimal commas, and a comma file lists of genres. */
const MARKS = ["::", "\t", ";", ",", "|"];
const SAMPLE_LINES = 200;

/** The separator that gives the most lines at least `width` fields. Spaces, which any text holds, come last. */
export function findSeparator(head: string, width: number): string {
  const lines = head.replace(/"[^"\n]*"/g, "x").split("\n", SAMPLE_LINES);
  const score = (mark: string | RegExp): number => lines.filter((line) => line.split(mark).length >= width).length;
  const scores = MARKS.map(score);
  const best = Math.max(...scores);
  if (best === 0 && width > 2 && MARKS.some((mark) => lines[0].includes(mark))) return findSeparator(head, 2);
  return score(/(?<=\S) +(?=\S)/) > 2 * best ? " " : best === 0 ? "," : MARKS[scores.indexOf(best)];
}

/** MovieLens's `::` files quote nothing, and their titles hold bare quotation marks. */
export function allowsQuotes(separator: string): boolean {
  return separator !== "::";
}

/** Every record with its fields trimmed, blank ones included, up to the fault if there is one. */
export function parseRecords(text: Buffer | string, separator: string): { records: string[][]; fault?: Fault } {
  const options = {
    delimiter: separator,
    record_delimiter: ["\r\n", "\n"],
    quote: allowsQuotes(separator) ? '"' : false,
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
  };
  const tidy = (record: string[]): string[] =>
    (separator === " " ? record.filter(Boolean) : record).map((field) => field.trim());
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
