import { Floats, Ints } from "../simd/arrays";
import { first, splat, subtract } from "../simd/lanes";
import { offer, sortOffers } from "./heap";

/**
 * Lists the `count` positions where score - penalty is highest, best first, with those values. Ties go to the first,
 * and -Infinity never counts. Returns how many there are.
 */
export function pickTop(scores: Floats, penalties: Floats, length: i32, count: i32, ids: Ints, keys: Floats): i32 {
  const size = collectTop(scores, penalties, length, f32.NEGATIVE_INFINITY, count, ids, keys);
  sortOffers(ids, keys, size, count, true);
  return size;
}

/** The same among values above `floor`, in no order. */
export function collectTop(
  scores: Floats,
  penalties: Floats,
  length: i32,
  floor: f32,
  count: i32,
  ids: Ints,
  keys: Floats,
): i32 {
  let size = 0;
  let bar = splat(floor);
  for (let start = 0; start < length; start += 16) {
    const these = scores.from(start);
    const theirs = penalties.from(start);
    let passed =
      exceeds(these, theirs, 0, bar) |
      exceeds(these, theirs, 4, bar) |
      exceeds(these, theirs, 8, bar) |
      exceeds(these, theirs, 12, bar);
    for (; passed !== 0; passed &= passed - 1) {
      const at = start + ctz(passed);
      if (at >= length) break;
      const key = scores[at] - penalties[at];
      if (!(key > first(bar))) continue;
      size = offer(ids, keys, size, count, at, key, true);
      if (size === count) bar = keys.splat(0);
    }
  }
  return size;
}

/** A bit for each of four positions. */
function exceeds(scores: Floats, penalties: Floats, at: i32, bar: v128): i32 {
  return i32x4.bitmask(f32x4.gt(subtract(scores.lanes(at), penalties.lanes(at)), bar)) << at;
}
