import { excerpt } from "@matinee/core";
import type { Fault } from "../faults.ts";
import { isDropped, type RowFault, readValues } from "../schema/record.ts";
import type { RowCounts, Rows } from "../schema/rows.ts";
import { LF, QUOTE } from "./ascii.ts";
import type { Dialect } from "./dialect.ts";
import type { IdTables } from "./id-table.ts";
import { isBlank, isComment, lineOf, parseRecords } from "./records.ts";

/** Reads any chunk through csv-parse, and finds the place of any fault. */
export function readGeneral(
  bytes: Buffer,
  dialect: Dialect,
  tables: IdTables,
  rows: Rows,
  onRow?: (item: number, record: string[]) => void,
): RowCounts | Fault {
  const { user, item, kind } = dialect.positions;
  const { records, fault } = parseRecords(bytes, dialect.separator);
  const opensQuoted = quoteFinder(bytes, records);
  let count = 0;
  let dropped = 0;
  for (const [index, record] of records.entries()) {
    // A spreadsheet may quote a comment too, but leaves the rest of its row empty.
    if (isBlank(record) || (isComment(record[0]) && !(opensQuoted(index) && record[item] && record[user]))) continue;
    const misshapen = checkShape(record, dialect);
    if (!misshapen && isDropped(record, dialect)) {
      dropped++;
      continue;
    }
    const rowFault = misshapen ?? readValues(record, dialect, rows, count);
    if (rowFault) return { line: lineOf(records, index), ...rowFault };
    rows.users[count] = tables.users.ofText(record[user]);
    rows.items[count] = tables.items.ofText(record[item]);
    if (kind !== undefined) rows.kinds[count] = tables.kinds.ofText(record[kind]);
    onRow?.(rows.items[count], record);
    count++;
  }
  return fault ?? { count, lines: countLines(bytes), dropped };
}

/** Says whether a record's line opens with a quotation mark. It must be asked about records in order. */
function quoteFinder(bytes: Buffer, records: string[][]): (index: number) => boolean {
  let [passed, offset] = [0, 0];
  return (index) => {
    for (let lines = lineOf(records.slice(passed, index), index - passed) - 1; lines > 0; lines--)
      offset = bytes.indexOf(LF, offset) + 1;
    passed = index;
    return bytes[offset] === QUOTE;
  };
}

function checkShape(record: string[], { width, positions, separator }: Dialect): RowFault | undefined {
  if (record.length === width) return undefined;
  const isShort = Object.values(positions).some((at) => at >= record.length);
  if (!isShort && isBlank(record.slice(width))) return undefined;
  const problem = `expected ${width} fields, found ${record.length} in ${excerpt(record.join(separator))}`;
  return { column: Math.min(record.length, width) + 1, problem };
}

function countLines(bytes: Buffer): number {
  let lines = 0;
  for (let at = bytes.indexOf(LF); at >= 0; at = bytes.indexOf(LF, at + 1)) lines++;
  return lines;
}
