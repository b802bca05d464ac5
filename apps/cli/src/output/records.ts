import { stringify } from "csv-stringify/sync";
import { plain } from "./text.ts";

/** A way to write a long list of records a piece at a time. */
export interface RecordFormat {
  readonly opening: string;
  readonly between: string;
  readonly closing: string;
  /** What comes before each column's field, and after the last. */
  readonly leads: readonly string[];
  readonly end: string;
  /** Encodes text as a field. */
  text(value: string): string;
  /** Stands for a missing field. */
  readonly none: string;
  /** Joins encoded fields, one for each column. */
  record(fields: readonly (string | number | boolean)[]): string;
}

export function recordFormat(columns: readonly string[], json: boolean | undefined): RecordFormat {
  if (!json)
    return {
      opening: `${columns.join(",")}\n`,
      between: "",
      closing: "",
      leads: columns.map((_, at) => (at === 0 ? "" : ",")),
      end: "\n",
      none: "",
      text: csvField,
      record: (fields) => `${fields.join(",")}\n`,
    };
  const leads = columns.map((column, at) => `${at === 0 ? "\n{" : ","}"${column}":`);
  return {
    opening: "[",
    between: ",",
    closing: "\n]\n",
    leads,
    end: "}",
    none: "null",
    text: (value) => plain(JSON.stringify(value)),
    record: (fields) => `${leads.reduce((line, lead, at) => line + lead + fields[at], "")}}`,
  };
}

/** Stays text in a spreadsheet and on a terminal. A negative number stays a number. */
export function csvField(value: string): string {
  if (/^(\w+|-?\d+(\.\d+)?)$/.test(value)) return value;
  return stringify([[plain(value)]], { escape_formulas: true, eof: false });
}

const CHARACTERS_PER_PIECE = 2 ** 18;

/** The whole text, in pieces of moderate size. */
export function* inPieces(format: RecordFormat, records: Iterable<string>): Generator<string> {
  let piece = format.opening;
  let count = 0;
  for (const record of records) {
    piece += count++ === 0 ? record : format.between + record;
    if (piece.length < CHARACTERS_PER_PIECE) continue;
    yield piece;
    piece = "";
  }
  yield piece + format.closing;
}
