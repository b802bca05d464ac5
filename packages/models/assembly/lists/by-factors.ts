import { affinitiesAt, Embedding } from "../maths/embedding";
import { offer, sortOffers } from "../maths/heap";
import { Floats, Ints } from "../simd/arrays";
import { addProduct, roundUp, splat } from "../simd/lanes";
import { admits, ListBatch, markSeen } from "./batch";

/** score = offset + factor * affinity */
@unmanaged
export class FactorLists {
  batch: ListBatch;
  vectors: Embedding;
  items: Embedding;
  offset: f32;
  factor: f32;
  /** For each user: offset + factor * their bias, and factor * the length of their factors. */
  userBases: Floats;
  userLengths: Floats;
  /** The items, likeliest first; then in that order factor * their bias - their penalty, and their factors' length. */
  order: Ints;
  itemBases: Floats;
  itemLengths: Floats;
  /** `factorSpareLength` zeros for each thread. */
  spare: Ints;
}

/** Items are screened so many at a time. */
export const SCREENED_TOGETHER = 64;

export function factorSpareLength(itemCount: i32): i32 {
  return 2 * (SCREENED_TOGETHER + 16) + roundUp(itemCount, 16);
}

/**
 * Exact lists that skip most items. By Cauchy-Schwarz, as in Teflioudi, Gemulla and Mykytiuk (2015),
 *
 *     score - penalty <= userBase + itemBase + userLength * itemLength
 *
 * so only an item whose bound reaches the list's last score needs its dot product.
 */
export function listByFactors(lists: FactorLists, task: i32, thread: i32): void {
  const batch = lists.batch;
  const hopefuls = lists.spare.from(thread * factorSpareLength(batch.itemCount));
  const scores = changetype<Floats>(hopefuls.from(SCREENED_TOGETHER + 16));
  const marks = hopefuls.from(2 * (SCREENED_TOGETHER + 16));
  for (let user = task * batch.usersPerTask; user < min(batch.users, (task + 1) * batch.usersPerTask); user++) {
    const ids = batch.items.from(user * batch.count);
    const keys = batch.scores.from(user * batch.count);
    markSeen(batch, user, marks, user + 1);
    let size = 0;
    let bar = f32.NEGATIVE_INFINITY;
    for (let start = 0; start < batch.itemCount; start += SCREENED_TOGETHER) {
      const count = screen(lists, start, lists.userLengths[user], bar - lists.userBases[user], hopefuls);
      affinitiesAt(lists.vectors, user, lists.items, hopefuls, count, lists.offset, lists.factor, scores);
      for (let at = 0; at < count; at++) {
        const item = hopefuls[at];
        const key = scores[at] - batch.penalties[item];
        if (!(key >= bar) || !admits(batch, marks[item] === user + 1)) continue;
        size = offer(ids, keys, size, batch.count, item, key, true);
        if (size === batch.count) bar = keys[0];
      }
    }
    sortOffers(ids, keys, size, batch.count, true);
    affinitiesAt(lists.vectors, user, lists.items, ids, size, lists.offset, lists.factor, keys);
    batch.sizes[user] = size;
  }
}

/** Lists the items of a block whose bound is above `bar`. Past the last item, the bases are -Infinity. */
function screen(lists: FactorLists, start: i32, length: f32, bar: f32, into: Ints): i32 {
  const bases = lists.itemBases.from(start);
  const lengths = lists.itemLengths.from(start);
  let passed: u64 = 0;
  for (let at = 0; at < SCREENED_TOGETHER; at += 4) {
    const bounds = addProduct(bases.lanes(at), lengths.lanes(at), splat(length));
    passed |= u64(i32x4.bitmask(f32x4.gt(bounds, splat(bar)))) << at;
  }
  let count = 0;
  for (; passed !== 0; passed &= passed - 1) into[count++] = lists.order[start + i32(ctz(passed))];
  return count;
}
