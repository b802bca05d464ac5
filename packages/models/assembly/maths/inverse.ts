// Gauss-Jordan elimination in place, a panel of pivots at a time, so that nearly all the work is one product. The
// matrix is positive definite, so it needs no pivoting. Its size is a multiple of 8.

import { Floats } from "../simd/arrays";
import { addScaled, multiplyAdd, setScaled } from "./dense";

export const PANEL_ROWS = 32;

/** Eliminates the panel's pivots from its own rows. */
export function reducePanel(matrix: Floats, size: i32, first: i32): void {
  const end = min(size, first + PANEL_ROWS);
  for (let pivot = first; pivot < end; pivot++) {
    const pivotRow = matrix.from(pivot * size);
    const inverse: f32 = 1 / pivotRow[pivot];
    pivotRow[pivot] = 1;
    setScaled(pivotRow, pivotRow, inverse, size);
    for (let row = first; row < end; row++) {
      if (row === pivot) continue;
      const own = matrix.from(row * size);
      const factor = own[pivot];
      own[pivot] = 0;
      addScaled(own, pivotRow, -factor, size);
    }
  }
}

/** Eliminates a reduced panel's pivots from the panel that starts at `row`. `spare` holds `PANEL_ROWS` squared. */
export function eliminatePanel(matrix: Floats, size: i32, first: i32, row: i32, spare: Floats): void {
  if (row === first) return;
  const pivots = min(PANEL_ROWS, size - first);
  const rows = min(PANEL_ROWS, size - row);
  for (let at = 0; at < rows; at++) {
    const own = matrix.from((row + at) * size + first);
    setScaled(spare.from(at * PANEL_ROWS), own, 1, pivots);
    own.clear(pivots);
  }
  multiplyAdd(matrix.from(row * size), spare, PANEL_ROWS, 1, matrix.from(first * size), rows, pivots, size, -1);
}

export function invertInPlace(matrix: Floats, size: i32, spare: Floats): void {
  for (let first = 0; first < size; first += PANEL_ROWS) {
    reducePanel(matrix, size, first);
    for (let row = 0; row < size; row += PANEL_ROWS) eliminatePanel(matrix, size, first, row, spare);
  }
}
