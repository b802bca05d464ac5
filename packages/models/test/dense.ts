// Plain matrix arithmetic on arrays of rows, to check the kernels against.

export const range = (length) => Array.from({ length }, (_, at) => at);
export const total = (values) => values.reduce((sum, value) => sum + value, 0);
export const dot = (a, b) => total(a.map((value, at) => value * b[at]));
export const tabulate = (rows, columns, entryAt) =>
  range(rows).map((row) => range(columns).map((column) => entryAt(row, column)));
export const mapEntries = (matrix, change) =>
  matrix.map((values, row) => values.map((value, column) => change(value, row, column)));
export const transposed = (matrix) => matrix[0].map((_, column) => matrix.map((row) => row[column]));

export function product(left, right) {
  const columns = transposed(right);
  return left.map((row) => columns.map((column) => dot(row, column)));
}

/** Of a positive definite matrix. */
export function inverse(matrix) {
  const size = matrix.length;
  let rows = matrix.map((row, at) => [...row, ...range(size).map((column) => +(column === at))]);
  for (const pivot of range(size)) {
    const unit = rows[pivot].map((value) => value / rows[pivot][pivot]);
    rows = rows.map((row, at) => (at === pivot ? unit : row.map((value, column) => value - row[pivot] * unit[column])));
  }
  return rows.map((row) => row.slice(size));
}
