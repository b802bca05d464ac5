import { offer, sortOffers } from "../maths/heap";
import { Matrix } from "../maths/sparse";
import { Floats, Ints } from "../simd/arrays";
import { addProduct } from "../simd/lanes";

@unmanaged
export class NeighbourSearch {
  /** The users or items to compare, and the same values by column. */
  rows: Matrix;
  columns: Matrix;
  count: i32;
  tasks: Ints;
  shrinkage: f32;
  /** `kept` for each row, most similar first. A similarity of 0 ends the list. */
  kept: i32;
  neighbours: Ints;
  similarities: Floats;
  /** A column with more entries than this yields no more pairs than this squared. */
  longestColumn: i32;
  /** `sumsLength` zeros and `touchedLength` words for each thread. */
  sums: Floats;
  touched: Ints;
}

export function sumsLength(count: i32): i32 {
  return 4 * count;
}

export function touchedLength(count: i32): i32 {
  return count + 1;
}

export function findNeighbours(search: NeighbourSearch, task: i32, thread: i32): void {
  const rows = search.rows;
  for (let row = search.tasks[task]; row < search.tasks[task + 1]; row++) {
    const start = rows.starts[row];
    const first = row * search.kept;
    findFor(
      search,
      rows.members.from(start),
      rows.values.from(start),
      rows.starts[row + 1] - start,
      row,
      search.neighbours.from(first),
      search.similarities.from(first),
      thread,
    );
  }
}

/**
 * Compares one row x with each row y that shares n columns with it, and lists the most similar but `self`:
 *
 *     similarity = (n / (n + shrinkage) * sum of x y / sqrt(sum of x x * sum of y y))^2,  where the sum of x y is above 0
 */
export function findFor(
  search: NeighbourSearch,
  members: Ints,
  values: Floats,
  length: i32,
  self: i32,
  neighbours: Ints,
  similarities: Floats,
  thread: i32,
): void {
  const sums = search.sums.from(sumsLength(search.count) * thread);
  const touched = search.touched.from(touchedLength(search.count) * thread);
  const others = search.columns.members;
  const otherValues = search.columns.values;
  let touchedCount = 0;
  for (let entry = 0; entry < length; entry++) {
    const x = values[entry];
    // The four sums are of 1, x x, x y and y y.
    const own = f32x4(1, x * x, x, 1);
    const ones = f32x4.splat(1);
    let start = search.columns.starts[members[entry]];
    let end = search.columns.starts[members[entry] + 1];
    if (end - start > search.longestColumn && self >= 0) {
      // Each row meets a window of its own, so that one very long column cannot cost its length squared.
      const span = i32(i64(search.longestColumn) ** 2 / (end - start));
      start += i32((u32(self) * 0x9e3779b1) % u32(end - start - span + 1));
      end = start + span;
    }
    for (let at = start; at < end; at++) {
      const other = others[at];
      const y = otherValues.splat(at);
      const totals = sums.from(4 * other);
      touched[touchedCount] = other;
      touchedCount += i32(changetype<Ints>(totals)[0] === 0);
      const powers = f32x4.mul(f32x4.shuffle(ones, y, 0, 1, 6, 7), f32x4.shuffle(ones, y, 0, 1, 2, 7));
      totals.setLanes(0, addProduct(totals.lanes(0), own, powers));
    }
  }

  let size = 0;
  for (let at = 0; at < touchedCount; at++) {
    const other = touched[at];
    const totals = sums.from(4 * other);
    const cosine = totals[2] / Mathf.sqrt(totals[1] * totals[3]);
    const shrunk = (cosine * totals[0]) / (totals[0] + search.shrinkage);
    const similarity = shrunk * Mathf.abs(shrunk);
    totals.setLanes(0, f32x4.splat(0));
    if (other === self || !(similarity > 0)) continue;
    size = offer(neighbours, similarities, size, search.kept, other, similarity, false);
  }
  sortOffers(neighbours, similarities, size, search.kept, false);
  similarities.from(size).clear(search.kept - size);
}

/** sum of similarity * residual / (sum of similarity + damping), over the first `wanted` neighbours whose residual is not NaN. */
export function vote(
  neighbours: Ints,
  similarities: Floats,
  kept: i32,
  residuals: Floats,
  wanted: i32,
  damping: f32,
): f32 {
  let sum: f32 = 0;
  let weight = damping;
  for (let at = 0, found = 0; at < kept && found < wanted; at++) {
    const residual = residuals[neighbours[at]];
    if (F32.isNaN(residual)) continue;
    if (similarities[at] === 0) break;
    sum += similarities[at] * residual;
    weight += similarities[at];
    found++;
  }
  return weight > 0 ? sum / weight : 0;
}

/** Writes each value, plus its member's shift and `shift`, at its member. A NaN `shift` erases them. */
export function spread(members: Ints, values: Floats, length: i32, shifts: Floats, shift: f32, into: Floats): void {
  for (let at = 0; at < length; at++) into[members[at]] = values[at] + shifts[members[at]] + shift;
}
