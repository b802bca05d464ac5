import { MatineeError } from "@matinee/core";
import type { Layout } from "./layout.ts";

/** One typed array per column. A column that the file lacks is empty. */
export interface Rows {
  readonly users: Int32Array;
  readonly items: Int32Array;
  readonly ratings: Float32Array;
  readonly times: Float64Array;
  readonly weights: Float32Array;
  readonly kinds: Int32Array;
}

const COLUMNS = ["users", "items", "ratings", "times", "weights", "kinds"] as const;

/** What a reader did with a chunk. */
export interface RowCounts {
  readonly count: number;
  readonly lines: number;
  /** Rows with no rating, or events with no user. */
  readonly dropped: number;
}

/** The ids that a parser has met since its last chunk, in the order of its own numbers for them. */
export type NewIds = Readonly<Record<"users" | "items" | "kinds", string[]>>;

/** What a parser found in a chunk, beside its rows. */
export interface ParsedChunk extends RowCounts {
  readonly newIds: NewIds;
  /** Of the new items, when the file has titles or genres. */
  readonly descriptions?: string[][];
}

type MemoryType = new (bytes: number) => ArrayBufferLike;

export function allocateRows({ positions }: Layout, capacity: number, Memory: MemoryType = ArrayBuffer): Rows {
  const memory = (position: number | undefined, bytes: number): ArrayBufferLike =>
    new Memory(position === undefined ? 0 : bytes * capacity);
  try {
    return {
      users: new Int32Array(memory(positions.user, 4)),
      items: new Int32Array(memory(positions.item, 4)),
      ratings: new Float32Array(memory(positions.rating, 4)),
      times: new Float64Array(memory(positions.time, 8)),
      weights: new Float32Array(memory(positions.weight, 4)),
      kinds: new Int32Array(memory(positions.kind, 4)),
    };
  } catch (cause) {
    const rows = capacity.toLocaleString("en-US");
    throw new MatineeError("TOO_LARGE", `There is not enough memory to make room for ${rows} rows.`, { cause });
  }
}

/** A view of the first rows, not a copy. */
export function firstRows(rows: Rows, count: number): Rows {
  return Object.fromEntries(COLUMNS.map((column) => [column, rows[column].subarray(0, count)])) as unknown as Rows;
}

/** The first `count` rows in fresh arrays. */
export function copyRows(layout: Layout, rows: Rows, count: number, capacity: number): Rows {
  const copy = allocateRows(layout, capacity);
  for (const column of COLUMNS) copy[column].set(rows[column].subarray(0, count));
  return copy;
}
