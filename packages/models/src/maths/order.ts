/** The positions from the highest value down, and the earlier first among equals. */
export function descending(values: ArrayLike<number>): Int32Array {
  return new Int32Array(values.length).map((_, at) => at).sort((a, b) => values[b] - values[a] || a - b);
}
