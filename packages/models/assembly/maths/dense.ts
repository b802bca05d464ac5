import { Floats } from "../simd/arrays";
import { addProduct, multiply, splat, total } from "../simd/lanes";

/** So many rows of the right matrix stay in the cache while the left passes over them. */
const INNER_BLOCK = 96;

/**
 * into += factor * left right, where `right` and `into` have `columns` in a row, a multiple of 8.
 * left[r, k] lies at r * rowStep + k * innerStep, so a transpose costs nothing.
 */
export function multiplyAdd(
  into: Floats,
  left: Floats,
  rowStep: i32,
  innerStep: i32,
  right: Floats,
  rows: i32,
  inner: i32,
  columns: i32,
  factor: f32,
): void {
  for (let start = 0; start < inner; start += INNER_BLOCK) {
    const length = min(INNER_BLOCK, inner - start);
    const block = right.from(start * columns);
    for (let row = 0; row < rows; row += 4) {
      const own = left.from(row * rowStep + start * innerStep);
      const height = min(4, rows - row);
      for (let column = 0; column < columns; column += 8)
        addTile(
          into.from(row * columns + column),
          own,
          rowStep,
          innerStep,
          block.from(column),
          height,
          length,
          columns,
          factor,
        );
    }
  }
}

/** Up to four rows by eight columns, summed in registers. */
function addTile(
  into: Floats,
  left: Floats,
  rowStep: i32,
  innerStep: i32,
  right: Floats,
  height: i32,
  length: i32,
  columns: i32,
  factor: f32,
): void {
  const second = min(1, height - 1) * rowStep;
  const third = min(2, height - 1) * rowStep;
  const fourth = (height - 1) * rowStep;
  let a0 = splat(0);
  let a1 = a0;
  let b0 = a0;
  let b1 = a0;
  let c0 = a0;
  let c1 = a0;
  let d0 = a0;
  let d1 = a0;
  for (
    let at = 0, own = left, other = right;
    at < length;
    at++, own = own.from(innerStep), other = other.from(columns)
  ) {
    const low = other.lanes(0);
    const high = other.lanes(4);
    const a = own.splat(0);
    a0 = addProduct(a0, a, low);
    a1 = addProduct(a1, a, high);
    const b = own.splat(second);
    b0 = addProduct(b0, b, low);
    b1 = addProduct(b1, b, high);
    const c = own.splat(third);
    c0 = addProduct(c0, c, low);
    c1 = addProduct(c1, c, high);
    const d = own.splat(fourth);
    d0 = addProduct(d0, d, low);
    d1 = addProduct(d1, d, high);
  }
  addEight(into, a0, a1, factor);
  if (height > 1) addEight(into.from(columns), b0, b1, factor);
  if (height > 2) addEight(into.from(2 * columns), c0, c1, factor);
  if (height > 3) addEight(into.from(3 * columns), d0, d1, factor);
}

function addEight(into: Floats, low: v128, high: v128, factor: f32): void {
  into.setLanes(0, addProduct(into.lanes(0), low, splat(factor)));
  into.setLanes(4, addProduct(into.lanes(4), high, splat(factor)));
}

/** The arguments of `multiplyAdd`, cut into tasks by the rows of `into`. */
@unmanaged
export class Product {
  into: Floats;
  left: Floats;
  rowStep: i32;
  innerStep: i32;
  right: Floats;
  rows: i32;
  inner: i32;
  columns: i32;
  factor: f32;
  rowsPerTask: i32;
}

/** into = factor * left right */
export function multiplyRows(product: Product, task: i32, _thread: i32): void {
  const row = task * product.rowsPerTask;
  const rows = min(product.rowsPerTask, product.rows - row);
  const into = product.into.from(row * product.columns);
  into.clear(rows * product.columns);
  multiplyAdd(
    into,
    product.left.from(row * product.rowStep),
    product.rowStep,
    product.innerStep,
    product.right,
    rows,
    product.inner,
    product.columns,
    product.factor,
  );
}

// In these, `width` is a multiple of 4.

export function addScaled(into: Floats, values: Floats, factor: f32, width: i32): void {
  for (let at = 0; at < width; at += 4) into.setLanes(at, addProduct(into.lanes(at), values.lanes(at), splat(factor)));
}

export function setScaled(into: Floats, values: Floats, factor: f32, width: i32): void {
  for (let at = 0; at < width; at += 4) into.setLanes(at, multiply(values.lanes(at), splat(factor)));
}

export function dot(a: Floats, b: Floats, width: i32): f32 {
  let sum = splat(0);
  for (let at = 0; at < width; at += 4) sum = addProduct(sum, a.lanes(at), b.lanes(at));
  return total(sum);
}
