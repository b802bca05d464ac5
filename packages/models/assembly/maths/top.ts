import { Floats, Ints } from "../simd/arrays";
import { first, splat, subtract } from "../simd/lanes";
import { offer, sortOffers } from "./heap";

/**
 * Lists the `count` positions where score - penalty is highest, best first, with those values. Ties go to the first,
 * and -Infinity never counts. Returns how many there are.
 */
export function pickTop(scores: Floats, penalties: Floats, length: i32, count: i32, ids: Ints, keys: Floats): i32 {
  let size = 0;
  let bar = splat(f32.NEGATIVE_INFINITY);
  for (let start = 0; start < length; start += 16) {
    const these = scores.from(start);
    const theirs = penalties.from(start);
    const low = v128.or(exceeds(these, theirs, 0, bar), exceeds(these, theirs, 4, bar));
    const high = v128.or(exceeds(these, theirs, 8, bar), exceeds(these, theirs, 12, bar));
    if (!v128.any_true(v128.or(low, high))) continue;
    for (let at = start; at < min(start + 16, length); at++) {
      const key = scores[at] - penalties[at];
      if (!(key > first(bar))) continue;
      size = offer(ids, keys, size, count, at, key, true);
      if (size === count) bar = keys.splat(0);
    }
  }
  sortOffers(ids, keys, size, count, true);
  return size;
}

function exceeds(scores: Floats, penalties: Floats, at: i32, bar: v128): v128 {
  return f32x4.gt(subtract(scores.lanes(at), penalties.lanes(at)), bar);
}
