import { asWritten, type Dataset, excerpt, idText, MatineeError } from "@matinee/core";
import { stringify } from "csv-stringify/sync";
import { findTimeFormat } from "./schema/times.ts";
import { NOT_PLAIN, ROWS_PER_BATCH } from "./sources/as-csv.ts";
import { isComment } from "./text/records.ts";

/** Later times, in seconds, can't be taken for a spreadsheet's day or for YYYYMMDD. */
const UNMISTAKABLE_TIME = 1e8;

/** The rows as CSV, in pieces, which `readRatings` reads back to the same ids and values. */
export function* toCsv(data: Dataset): Generator<Uint8Array> {
  const { users, items, ratings, times, weights, kinds } = data;
  const [userIds, itemIds] = [data.userIds, data.itemIds].map((ids) => ids.map(idField));
  const kindNames = (data.kindNames ?? []).map(field);
  const columns = Object.entries({
    // A line that starts with such an id would be read as a comment.
    ...(data.userIds.some(isComment) && { index: (row: number) => row }),
    user: (row: number) => userIds[users[row]],
    item: (row: number) => itemIds[items[row]],
    ...(ratings && { rating: (row: number) => asWritten(ratings[row]) }),
    ...(times && { timestamp: (row: number) => timeField(times[row]) }),
    ...(weights && { weight: (row: number) => asWritten(weights[row]) }),
    ...(kinds && { kind: (row: number) => kindNames[kinds[row]] }),
  });
  yield Buffer.from(`${columns.map(([name]) => name).join(",")}\n`);
  for (let start = 0; start < users.length; start += ROWS_PER_BATCH) {
    let text = "";
    for (let row = start; row < Math.min(users.length, start + ROWS_PER_BATCH); row++) {
      text += `${columns.map(([, cell]) => cell(row)).join(",")}\n`;
    }
    yield Buffer.from(text);
  }
}

function field(text: string): string {
  return NOT_PLAIN.test(text) ? stringify([[text]], { quoted: true, eof: false }) : text;
}

function idField(id: string): string {
  if (id !== "" && id === idText(id.trim())) return field(id);
  throw new MatineeError("BAD_DATA", `The id ${excerpt(id)} would not read back from CSV as it is.`);
}

function timeField(time: number): string | number {
  if (Number.isNaN(time)) return "";
  const isPlain = time >= UNMISTAKABLE_TIME || findTimeFormat([`${time}`], "timestamp") === "standard";
  return isPlain ? time : new Date(1000 * time).toISOString();
}
