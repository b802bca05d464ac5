import { offer } from "../maths/heap";
import { Matrix } from "../maths/sparse";
import { Floats, Ints } from "../simd/arrays";

/** Each item's strongest links, in no order: `sizes[item]` of the `kept` places that it has. */
@unmanaged
export class LinkSlots {
  kept: i32;
  sizes: Ints;
  members: Ints;
  values: Floats;
}

/** A product of two sparse matrices, of which only the largest entries of each row are kept. */
@unmanaged
export class LinkSearch {
  left: Matrix;
  tasks: Ints;
  right: Matrix;
  /** Where each row of `right` ends. Its rows may overlap, as windows on a sequence do. */
  ends: Ints;
  /** 1 if all rows of `right` share their values, which then go by the place in the row. */
  sharesValues: i32;
  /** Of a longer row, each item meets a window of this length, so that no user costs their length squared. */
  longestRow: i32;
  columns: i32;
  slots: LinkSlots;
  /** `columns` zeros, and `columns` + 1 words, for each thread. */
  sums: Floats;
  touched: Ints;
}

/** link[i, j] = sum over k of left[i, k] right[k, j], where that is above 0 */
export function findLinks(search: LinkSearch, task: i32, thread: i32): void {
  const left = search.left;
  const slots = search.slots;
  const members = search.right.members;
  const sums = search.sums.from(thread * search.columns);
  const touched = search.touched.from(thread * (search.columns + 1));
  for (let item = search.tasks[task]; item < search.tasks[task + 1]; item++) {
    let touchedCount = 0;
    for (let entry = left.starts[item]; entry < left.starts[item + 1]; entry++) {
      let factor = left.values[entry];
      let start = search.right.starts[left.members[entry]];
      let end = search.ends[left.members[entry]];
      const values = search.right.values.from(search.sharesValues ? -start : 0);
      if (end - start > search.longestRow) {
        factor *= f32(end - start) / f32(search.longestRow);
        start += i32((u32(item) * 0x9e3779b1) % u32(end - start - search.longestRow + 1));
        end = start + search.longestRow;
      }
      for (let at = start; at < end; at++) {
        const other = members[at];
        const bits = changetype<Ints>(sums)[other];
        touched[touchedCount] = other;
        touchedCount += i32(bits === 0);
        // The lowest bit is set so that a sum of zero still shows as touched.
        changetype<Ints>(sums)[other] = reinterpret<i32>(reinterpret<f32>(bits) + factor * values[at]) | 1;
      }
    }
    const first = item * slots.kept;
    let size = 0;
    for (let at = 0; at < touchedCount; at++) {
      const other = touched[at];
      const value = sums[other];
      sums[other] = 0;
      if (value > 1e-30 && (size < slots.kept || value > slots.values[first]))
        size = offer(slots.members.from(first), slots.values.from(first), size, slots.kept, other, value, false);
    }
    slots.sizes[item] = size;
  }
}
