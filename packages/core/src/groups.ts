/** Rows by key: those of key k are `rows[starts[k]]` up to `rows[starts[k + 1]]`, in their original order. */
export interface Groups {
  readonly starts: Int32Array;
  readonly rows: Int32Array;
}

export function countKeys(keys: Int32Array, keyCount: number): Int32Array {
  const counts = new Int32Array(keyCount);
  for (let row = 0; row < keys.length; row++) counts[keys[row]]++;
  return counts;
}

/** The number and the sum of the values under each key. */
export interface Totals {
  readonly counts: Int32Array;
  readonly sums: Float64Array;
}

export function totalsBy(keys: Int32Array, values: Float32Array, keyCount: number): Totals {
  const counts = new Int32Array(keyCount);
  const sums = new Float64Array(keyCount);
  // A stretch of one key adds up in a register, so that no row waits for the last one's write.
  for (let row = 0; row < keys.length; ) {
    const start = row;
    const key = keys[row];
    let sum = values[row++];
    while (row < keys.length && keys[row] === key) sum += values[row++];
    counts[key] += row - start;
    sums[key] += sum;
  }
  return { counts, sums };
}

/** Where each group starts when groups of these sizes lie end to end, and then the total. */
export function startsOf(counts: ArrayLike<number>): Int32Array {
  const starts = new Int32Array(counts.length + 1);
  for (let key = 0; key < counts.length; key++) starts[key + 1] = starts[key] + counts[key];
  return starts;
}

/** A stable counting sort. */
export function groupRows(keys: Int32Array, keyCount: number): Groups {
  const starts = startsOf(countKeys(keys, keyCount));
  const next = starts.slice();
  const rows = new Int32Array(keys.length);
  for (let row = 0; row < keys.length; row++) rows[next[keys[row]]++] = row;
  return { starts, rows };
}

/** Where each stretch of equal keys starts, and then the length. Ratings usually come in one stretch for each user. */
export function runStarts(keys: Int32Array): Int32Array {
  const starts = new Int32Array(keys.length + 1);
  let runs = 0;
  for (let row = 0, last = -1; row < keys.length; row++) {
    const key = keys[row];
    if (key !== last) starts[runs++] = row;
    last = key;
  }
  starts[runs] = keys.length;
  return starts.subarray(0, runs + 1);
}
