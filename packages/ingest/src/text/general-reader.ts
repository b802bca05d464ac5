import { excerpt } from "@matinee/core";
import type { Fault } from "../faults.ts";
import { isDropped, type RowFault, readValues } from "../schema/record.ts";
import type { RowCounts, Rows } from "../schema/rows.ts";
import { LF } from "./ascii.ts";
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
  let count = 0;
  let dropped = 0;
  for (const [index, record] of records.entries()) {
    if (isBlank(record) || isComment(record[0])) continue;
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
