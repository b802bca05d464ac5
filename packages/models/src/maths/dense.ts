import type { Arena, Struct } from "../runtime/arena.ts";
import type { Pool } from "../runtime/pool.ts";

/** into = factor * table' table, for a table with `width` floats in a row. */
export function gramOf(
  arena: Arena,
  table: Float32Array,
  width: number,
  into: Float32Array,
  factor = 1,
): Struct<"Product"> {
  const shape = { rows: width, inner: table.length / width, columns: width, rowsPerTask: width > 64 ? 16 : 8 };
  return arena.struct("Product", { into, left: table, rowStep: 1, innerStep: width, right: table, factor, ...shape });
}

/** into = table square */
export function productOf(
  arena: Arena,
  table: Float32Array,
  square: Float32Array,
  width: number,
  into: Float32Array,
): Struct<"Product"> {
  const shape = { rows: table.length / width, inner: width, columns: width, rowsPerTask: 128 };
  return arena.struct("Product", {
    into,
    left: table,
    rowStep: width,
    innerStep: 1,
    right: square,
    factor: 1,
    ...shape,
  });
}

export function tasksOf({ rows, rowsPerTask }: Struct<"Product">): number {
  return Math.ceil(rows / rowsPerTask);
}

export function multiply(pool: Pool, product: Struct<"Product">): Promise<void> {
  return pool.run("multiplyRows", product, tasksOf(product));
}
