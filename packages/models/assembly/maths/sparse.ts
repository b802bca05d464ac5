import { Floats, Ints, touchRange } from "../simd/arrays";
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
  const end = matrix.starts[row + 1];
  let at = matrix.starts[row];
  for (; at + 4 <= end; at += 4) {
    const four = members.from(at);
    const theirs = values.from(at);
    addAt(into.from(four[0]), factor * theirs[0]);
    addAt(into.from(four[1]), factor * theirs[1]);
    addAt(into.from(four[2]), factor * theirs[2]);
    addAt(into.from(four[3]), factor * theirs[3]);
  }
  for (; at < end; at++) addAt(into.from(members[at]), factor * values[at]);
}

function addAt(place: Floats, amount: f32): void {
  place[0] += amount;
}

/** Pulls a row into the cache. */
export function touchRow(matrix: Matrix, row: i32): void {
  touchRange(matrix.members, matrix.starts[row], matrix.starts[row + 1]);
  touchRange(changetype<Ints>(matrix.values), matrix.starts[row], matrix.starts[row + 1]);
}
