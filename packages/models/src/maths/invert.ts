/** Gauss-Jordan elimination in place, which a positive definite matrix needs no pivoting for. */
export function invert(matrix: Float64Array, size: number): Float64Array {
  for (let pivot = 0; pivot < size; pivot++) {
    const pivotRow = matrix.subarray(pivot * size, (pivot + 1) * size);
    const inverse = 1 / pivotRow[pivot];
    pivotRow[pivot] = 1;
    for (let column = 0; column < size; column++) pivotRow[column] *= inverse;
    for (let row = 0; row < size; row++) {
      if (row === pivot) continue;
      const factor = matrix[row * size + pivot];
      matrix[row * size + pivot] = 0;
      for (let column = 0; column < size; column++) matrix[row * size + column] -= factor * pivotRow[column];
    }
  }
  return matrix;
}
