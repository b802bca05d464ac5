import { basename } from "node:path";
import { checkpoint, columnsFor, excerpt, isNoId, MatineeError, ROLES, recognise, toSeconds } from "@matinee/core";
import { Assembler, type Scan, type ScanJob } from "../schema/assembler.ts";
import { chosenPositions } from "../schema/choice.ts";
import { describesItems, descriptionIn } from "../schema/descriptions.ts";
import { findLayout, type Layout, type LayoutRequest } from "../schema/layout.ts";
import { isDropped, isOnScale, readValues } from "../schema/record.ts";
import { allocateRows, type Rows } from "../schema/rows.ts";
import { type IdTable, IdTables, SMALL_ID_DIGITS } from "../text/id-table.ts";
import {
  type Cells,
  cellText,
  holdsStructs,
  openParquet,
  type ParquetTable,
  type RowGroup,
  recordAt,
  structError,
} from "./parquet.ts";

const SAMPLE_ROWS = 1000;
const SMALL_ID_END = 10 ** SMALL_ID_DIGITS;

type Columns = (Cells | undefined)[];

/** Reads a Parquet table one row group at a time and, after the first, only the columns that have a role. */
export async function scanParquet(
  name: string,
  parts: readonly string[],
  request: LayoutRequest,
  job: ScanJob,
): Promise<Scan> {
  const table = await openParquet(name, parts);
  const { header } = table;
  let wanted = columnsToSample(name, header, request);
  let reader: GroupReader | undefined;
  let done = 0;
  for await (const group of table.groups()) {
    let columns = await Promise.all(header.map((_, at) => (wanted.includes(at) ? group.read(at) : undefined)));
    if (!reader) {
      reader = new GroupReader(name, table, layoutOf(name, header, columns, group.length, request));
      wanted = Object.values(reader.layout.positions);
      columns = columns.map((cells, at) => (wanted.includes(at) ? cells : undefined));
      job.onStart?.(reader.layout);
    }
    reader.read(group, columns);
    done += group.length;
    await checkpoint(job, { task: `Reading ${basename(name)}`, done, total: table.rows });
  }
  // openParquet refuses a table with no rows.
  return (reader as GroupReader).assembler.finish();
}

/** Where the header names a user, an item and a rating, no unnamed column can matter, and one may be a long review. */
function columnsToSample(name: string, header: string[], { choice }: LayoutRequest): number[] {
  const chosen = Object.values(chosenPositions(name, choice, header));
  if (chosen.some((at) => at >= header.length))
    throw new MatineeError("BAD_OPTION", `${name} has only ${header.length} columns.`);
  const { user, item, rating } = recognise(header);
  if ([user, item, rating].includes(undefined)) return [...header.keys()];
  return [...chosen, ...ROLES.flatMap((role) => columnsFor(header, role))];
}

function layoutOf(name: string, header: string[], columns: Columns, rows: number, request: LayoutRequest): Layout {
  const sample = Array.from({ length: Math.min(rows, SAMPLE_ROWS) }, (_, row) => recordAt(columns, row));
  const layout = findLayout(name, header, sample, request);
  const nested = Object.values(layout.positions).find((at) => holdsStructs(columns[at] ?? []));
  if (nested !== undefined) throw structError(name, header[nested]);
  return layout;
}

class GroupReader {
  readonly layout: Layout;
  readonly assembler: Assembler;
  readonly #tables = new IdTables();
  #itemCount = 0;

  constructor(name: string, table: ParquetTable, layout: Layout) {
    this.layout = layout;
    this.assembler = new Assembler(name, layout, table.rows);
  }

  read({ file, start, length }: RowGroup, columns: Columns): void {
    const { layout } = this;
    const { positions } = layout;
    const [users = [], items = [], ratings, times, weights, kinds] = (
      ["user", "item", "rating", "time", "weight", "kind"] as const
    ).map((role) => columns[positions[role] ?? -1]);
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
    const descriptions: string[][] | undefined = describesItems(positions) ? [] : undefined;
    let count = 0;
    for (let row = 0; row < length; row++) {
      const isGuest = layout.skipsGuests && Number.isNaN(numberIn(users[row])) && isNoId(cellText(users[row]));
      if (isGuest || !storeNumbers(layout, ratings?.[row], times?.[row], weights?.[row], rows, count)) {
        const record = recordAt(columns, row);
        if (isDropped(record, layout)) continue;
        const fault = readValues(record, layout, rows, count);
        if (fault) fail(row, (fault.column ?? 1) - 1, fault.problem);
      }
      rows.users[count] = indexOf(this.#tables.users, users[row], row, positions.user);
      rows.items[count] = indexOf(this.#tables.items, items[row], row, positions.item);
      if (kinds) rows.kinds[count] = this.#tables.kinds.ofText(cellText(kinds[row]));
      if (rows.items[count++] < this.#itemCount) continue;
      this.#itemCount++;
      descriptions?.push(descriptionIn(recordAt(columns, row), positions));
    }
    const chunk = { count, lines: length, dropped: length - count, newIds: this.#tables.takeNew(), descriptions };
    this.assembler.append(0, rows, length, chunk);
  }
}

/** False when a value is text, missing or out of range, and so needs the rules for text. */
function storeNumbers(
  layout: Layout,
  rating: unknown,
  time: unknown,
  weight: unknown,
  rows: Rows,
  at: number,
): boolean {
  const { positions, missing, timeFormat } = layout;
  if (positions.rating !== undefined) {
    rows.ratings[at] = numberIn(rating);
    const stored = rows.ratings[at];
    if (!Number.isFinite(stored) || !isOnScale(stored, layout) || (missing.length > 0 && missing.includes(stored)))
      return false;
  }
  if (positions.weight !== undefined) {
    rows.weights[at] = numberIn(weight);
    if (!Number.isFinite(rows.weights[at])) return false;
  }
  if (positions.time === undefined) return true;
  rows.times[at] = toSeconds(numberIn(time));
  return timeFormat === "standard" && !Number.isNaN(rows.times[at]);
}

function numberIn(cell: unknown): number {
  return typeof cell === "number" || typeof cell === "bigint" ? Number(cell) : Number.NaN;
}
