import { Floats, Ints } from "../simd/arrays";
import { addScaled } from "./dense";

/** Compressed sparse rows: row r has `values` at `members`, from `starts[r]` up to `starts[r + 1]`. */
@unmanaged
export class Matrix {
  starts: Ints;
  members: Ints;
  values: Floats;
}

@unmanaged
export class SparseProduct {
  left: Matrix;
  tasks: Ints;
  /** These have `width` floats in a row. */
  right: Floats;
  into: Floats;
  width: i32;
}

/** into = left right */
export function multiplySparse(product: SparseProduct, task: i32, _thread: i32): void {
  const left = product.left;
  const width = product.width;
  for (let row = product.tasks[task]; row < product.tasks[task + 1]; row++) {
    const into = product.into.from(row * width);
    into.clear(width);
    for (let at = left.starts[row]; at < left.starts[row + 1]; at++)
      addScaled(into, product.right.from(left.members[at] * width), left.values[at], width);
  }
}

/** into += factor * one row */
export function addRow(into: Floats, matrix: Matrix, row: i32, factor: f32): void {
  const members = matrix.members;
  const values = matrix.values;
  for (let at = matrix.starts[row], end = matrix.starts[row + 1]; at < end; at++)
    into[members[at]] += factor * values[at];
}
