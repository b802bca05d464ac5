import { isUtf8 } from "node:buffer";
import { columnsNamed, excerpt, MatineeError, recogniseByItem } from "@matinee/core";
import type { ParquetParsers, ParquetScan } from "hyparquet";
import { readError } from "../faults.ts";
import { checkLimit } from "../limits.ts";

/** One column of one row group. Dates and timestamps are Unix seconds. */
export type Cells = ArrayLike<unknown>;

export interface RowGroup {
  readonly file: string;
  /** Rows of its file that come before it. */
  readonly start: number;
  readonly length: number;
  read(position: number): Promise<Cells>;
}

export interface ParquetTable {
  readonly header: string[];
  readonly rows: number;
  groups(): AsyncGenerator<RowGroup>;
}

/** Dividing whole seconds and the rest apart keeps a count beyond 2^53 from shifting the second. */
function seconds(count: bigint, perSecond: bigint): number {
  return Number(count / perSecond) + Number(count % perSecond) / Number(perSecond);
}

/** In place of a Date for every row. */
const PARSERS: Partial<ParquetParsers> = {
  timestampFromMilliseconds: (count) => Number(count) / 1e3,
  timestampFromMicroseconds: (count) => Number(count) / 1e6,
  timestampFromNanoseconds: (count) => seconds(count, 1_000_000_000n),
  dateFromDays: (days) => days * 86_400,
};

/** Reads only the parts' footers. */
export async function openParquet(name: string, parts: readonly string[]): Promise<ParquetTable> {
  let header: string[] | undefined;
  let rows = 0;
  for (const part of parts) {
    const { columns, scan } = await openPart(part);
    header ??= columns;
    if (columns.join() !== header.join()) {
      throw new MatineeError("BAD_DATA", `${part} has other columns than ${parts[0]}.`);
    }
    for (const { rowStart, rowEnd } of scan.ranges) {
      checkLimit(part, "rows in a Parquet row group", rowEnd - rowStart);
      rows += rowEnd - rowStart;
    }
    checkLimit(name, "rows", rows);
  }
  if (!header || rows === 0) throw new MatineeError("BAD_DATA", `${name} has no rows.`);
  return { header, rows, groups: () => groupsOf(parts) };
}

async function* groupsOf(parts: readonly string[]): AsyncGenerator<RowGroup> {
  const decoders: BytesDecoder[] = [];
  for (const file of parts) {
    const { columns, scan } = await openPart(file);
    for (const range of scan.ranges) {
      const length = range.rowEnd - range.rowStart;
      const read = async (position: number): Promise<Cells> => {
        try {
          const cells = await scan.readColumn({ ...range, column: columns[position] });
          if (cells.length !== length) throw new Error("a column is not as long as its row group");
          const first = firstValue(cells);
          if (!(first instanceof Uint8Array)) return cells;
          decoders[position] ??= bytesDecoder(cells);
          return Array.from(cells, decoders[position]);
        } catch (error) {
          throw readError(file, error);
        }
      };
      if (length > 0) yield { file, start: range.rowStart, length, read };
    }
  }
}

async function openPart(path: string): Promise<{ columns: string[]; scan: ParquetScan }> {
  // Imported late, so that reading text never pays for them.
  const { asyncBufferFromFile, parquetScan, parquetSchema } = await import("hyparquet");
  const { compressors } = await import("hyparquet-compressors");
  try {
    const scan = await parquetScan({
      file: await asyncBufferFromFile(path),
      compressors,
      parsers: PARSERS,
      utf8: false,
    });
    return { columns: parquetSchema(scan.metadata).children.map(({ element }) => element.name), scan };
  } catch (error) {
    throw readError(path, error);
  }
}

/** The first cell that is not null, or the first entry in a column of lists. */
function firstValue(cells: Cells): unknown {
  for (let row = 0; row < cells.length; row++) {
    const value = Array.isArray(cells[row]) ? firstValue(cells[row] as Cells) : cells[row];
    if (value !== null && value !== undefined) return value;
  }
  return undefined;
}

type BytesDecoder = (cell: unknown) => unknown;

/** Raw bytes become hex, unless all in the column's first group are text, which some writers store that way. */
function bytesDecoder(cells: Cells): BytesDecoder {
  const isText = (bytes: Buffer): boolean => isUtf8(bytes) && !/\p{Cc}/u.test(`${bytes}`);
  const all = Array.from(cells).flat();
  const holdsText = all.every((cell) => !(cell instanceof Uint8Array) || isText(Buffer.from(cell)));
  const decode: BytesDecoder = (cell) => {
    if (!(cell instanceof Uint8Array)) return Array.isArray(cell) ? cell.map(decode) : cell;
    const bytes = Buffer.from(cell);
    if (!holdsText) return bytes.toString("hex");
    return isUtf8(bytes) ? bytes.toString() : `\\x${bytes.toString("hex")}`;
  };
  return decode;
}

export function holdsStructs(cells: Cells): boolean {
  return typeof firstValue(cells) === "object";
}

export function structError(file: string, column: string): MatineeError {
  const remedy = "Save one of their fields as a column of its own";
  return new MatineeError(
    "BAD_DATA",
    `${file}: the column ${excerpt(column)} holds structs, not plain values. ${remedy}.`,
  );
}

/** A cell as a text file would hold it. A list, as of genres, is joined with "|", and a struct is blank. */
export function cellText(cell: unknown): string {
  if (cell === null || cell === undefined || Number.isNaN(cell)) return "";
  if (Array.isArray(cell)) return cell.map(cellText).filter(Boolean).join("|");
  return typeof cell === "object" ? "" : String(cell).trim();
}

/** One row of some columns, as text. A column that was not read is blank. */
export function recordAt(columns: readonly (Cells | undefined)[], row: number): string[] {
  return columns.map((cells) => cellText(cells?.[row]));
}

/** The header and every row, as text. */
export async function loadParquetTable(name: string, parts: readonly string[]): Promise<string[][]> {
  const { header, rows, groups } = await openParquet(name, parts);
  checkLimit(name, "distinct ids in a column", rows);
  const table = [header];
  const needed = [0, ...Object.values(recogniseByItem(header)), ...columnsNamed(header, "tags|category|categories")];
  for await (const { length, read } of groups()) {
    const columns = await Promise.all(header.map((_, at) => read(at)));
    const nested = needed.find((at) => at !== undefined && holdsStructs(columns[at]));
    if (nested !== undefined) throw structError(name, header[nested]);
    for (let row = 0; row < length; row++) table.push(recordAt(columns, row));
  }
  return table;
}
