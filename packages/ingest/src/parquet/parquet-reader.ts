import { basename } from "node:path";
import { checkpoint, excerpt, type ItemInfo, MatineeError, toSeconds } from "@matinee/core";
import { describeItem, describesItems } from "../catalogue/item-info.ts";
import type { Scan, ScanJob } from "../scan.ts";
import { Assembler } from "../schema/assembler.ts";
import { IdTable, SMALL_ID_DIGITS } from "../schema/id-table.ts";
import { allocateRows, type Rows } from "../schema/rows.ts";
import { isMissing, parseId } from "../schema/values.ts";
import type { ParsedChunk } from "../text/chunk-parser.ts";
import { type DialectRequest, findLayout, type Layout } from "../text/dialect.ts";
import { readValues } from "../text/general-reader.ts";
import { type Cells, cellText, openParquet, type ParquetTable, type RowGroup, recordAt } from "./parquet.ts";

const SAMPLE_ROWS = 1000;
const SMALL_ID_END = 10 ** SMALL_ID_DIGITS;

/** Reads a Parquet table one row group at a time, and only the columns that have a role. */
export async function scanParquet(
  name: string,
  parts: readonly string[],
  request: DialectRequest,
  job: ScanJob,
): Promise<Scan> {
  const table = await openParquet(name, parts);
  const used = Object.values(findLayout(name, table.header, [], request).positions);
  if (used.some((at) => at >= table.header.length)) {
    throw new MatineeError("BAD_OPTION", `${name} has only ${table.header.length} columns.`);
  }
  let reader: GroupReader | undefined;
  let done = 0;
  for await (const group of table.groups()) {
    const columns = await Promise.all(table.header.map((_, at) => (used.includes(at) ? group.read(at) : undefined)));
    if (!reader) {
      const sample = Array.from({ length: Math.min(group.length, SAMPLE_ROWS) }, (_, row) => recordAt(columns, row));
      reader = new GroupReader(name, table, findLayout(name, table.header, sample, request));
      job.onStart?.(reader.layout);
    }
    reader.read(group, columns);
    done += group.length;
    await checkpoint(job, { task: `Reading ${basename(name)}`, done, total: table.rows });
  }
  // openParquet refuses a table with no rows.
  const { assembler, layout } = reader as GroupReader;
  return { ...assembler.finish(), layout };
}

class GroupReader {
  readonly layout: Layout;
  readonly assembler: Assembler;
  readonly #userIds = new IdTable();
  readonly #itemIds = new IdTable();
  #itemCount = 0;

  constructor(name: string, table: ParquetTable, layout: Layout) {
    this.layout = layout;
    this.assembler = new Assembler(name, layout, table.rows);
  }

  read({ file, start, length }: RowGroup, columns: (Cells | undefined)[]): void {
    const { layout } = this;
    const { positions } = layout;
    const [users = [], items = [], ratings, times] = [
      positions.user,
      positions.item,
      positions.rating,
      positions.time,
    ].map((at) => columns[at ?? -1]);
    const fail = (row: number, column: number, problem: string): never => {
      const place = `row ${start + row + 1}, column ${excerpt(layout.header?.[column] ?? "")}`;
      throw new MatineeError("BAD_DATA", `${file}, ${place}: ${problem}.`);
    };
    const indexOf = (ids: IdTable, cell: unknown, row: number, column: number): number => {
      const value = numberIn(cell);
      if (Number.isInteger(value) && value >= 0 && value < SMALL_ID_END) return ids.ofSmall(value);
      if (typeof cell === "number" && Math.abs(cell) > Number.MAX_SAFE_INTEGER) {
        fail(row, column, "an id this large loses digits as a float or decimal. Store it as an integer or a string");
      }
      return ids.ofText(cellText(cell) || fail(row, column, "the id is missing"));
    };

    const rows = allocateRows(layout, length);
    const newInfo: [string, ItemInfo][] | undefined = describesItems(positions) ? [] : undefined;
    let count = 0;
    for (let row = 0; row < length; row++) {
      if (!storeNumbers(layout, ratings?.[row], times?.[row], rows, count)) {
        if (ratings && isMissing(cellText(ratings[row]))) continue;
        const fault = readValues(recordAt(columns, row), layout, rows, count);
        if (fault) fail(row, (fault.column ?? 1) - 1, fault.problem);
      }
      rows.users[count] = indexOf(this.#userIds, users[row], row, positions.user);
      rows.items[count] = indexOf(this.#itemIds, items[row], row, positions.item);
      if (rows.items[count++] < this.#itemCount) continue;
      this.#itemCount++;
      newInfo?.push([parseId(cellText(items[row])), describeItem(recordAt(columns, row), positions)]);
    }
    const [newUsers, newItems] = [this.#userIds.takeNew(), this.#itemIds.takeNew()];
    const chunk: ParsedChunk = { count, lines: length, dropped: length - count, newUsers, newItems, newInfo };
    this.assembler.append(0, rows, length, chunk);
  }
}

/** False when the rating or time is text, missing or out of range, and so needs the rules for text. */
function storeNumbers(
  { positions, scale, timeFormat }: Layout,
  rating: unknown,
  time: unknown,
  rows: Rows,
  at: number,
): boolean {
  if (positions.rating !== undefined) {
    rows.ratings[at] = numberIn(rating);
    const stored = rows.ratings[at];
    // The ends are rounded as a 32-bit column's own values were.
    if (!Number.isFinite(stored) || (scale && (stored < Math.fround(scale[0]) || stored > Math.fround(scale[1]))))
      return false;
  }
  if (positions.time === undefined) return true;
  rows.times[at] = toSeconds(numberIn(time));
  return timeFormat === "standard" && !Number.isNaN(rows.times[at]);
}

function numberIn(cell: unknown): number {
  return typeof cell === "number" || typeof cell === "bigint" ? Number(cell) : Number.NaN;
}
