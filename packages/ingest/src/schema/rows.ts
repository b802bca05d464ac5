import { MatineeError } from "@matinee/core";
import type { Layout } from "../text/dialect.ts";

/** One typed array per column. A column that the file lacks is empty. */
export interface Rows {
  readonly users: Int32Array;
  readonly items: Int32Array;
  readonly ratings: Float32Array;
  readonly times: Float64Array;
}

/** What a reader did with a chunk. */
export interface RowCounts {
  readonly count: number;
  readonly lines: number;
  /** Rows with no rating. */
  readonly dropped: number;
}

type MemoryType = new (bytes: number) => ArrayBufferLike;

export function allocateRows({ positions }: Layout, capacity: number, Memory: MemoryType = ArrayBuffer): Rows {
  try {
    return {
      users: new Int32Array(new Memory(4 * capacity)),
      items: new Int32Array(new Memory(4 * capacity)),
      ratings: new Float32Array(new Memory(positions.rating === undefined ? 0 : 4 * capacity)),
      times: new Float64Array(new Memory(positions.time === undefined ? 0 : 8 * capacity)),
    };
  } catch (cause) {
    const rows = capacity.toLocaleString("en-US");
    throw new MatineeError("TOO_LARGE", `There is not enough memory to make room for ${rows} rows.`, { cause });
  }
}

/** A view of the first rows, not a copy. */
export function firstRows({ users, items, ratings, times }: Rows, count: number): Rows {
  return {
    users: users.subarray(0, count),
    items: items.subarray(0, count),
    ratings: ratings.subarray(0, count),
    times: times.subarray(0, count),
  };
}

/** The first `count` rows in fresh arrays. */
export function copyRows(layout: Layout, rows: Rows, count: number, capacity: number): Rows {
  const from = firstRows(rows, count);
  const copy = allocateRows(layout, capacity);
  for (const column of ["users", "items", "ratings", "times"] as const) copy[column].set(from[column]);
  return copy;
}
