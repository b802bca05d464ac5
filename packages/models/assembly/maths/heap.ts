// A binary heap of ids with the least key on top, which keeps the greatest of a stream.
// With `stable`, the later of two ids with equal keys counts as the lesser.

import { Floats, Ints } from "../simd/arrays";

function heapify(ids: Ints, keys: Floats, size: i32, stable: bool): void {
  for (let at = size / 2 - 1; at >= 0; at--) sink(ids, keys, size, at, ids[at], keys[at], stable);
}

/** Adds an entry, or puts it in place of the least once the heap holds `capacity`. Returns the new size. */
export function offer(ids: Ints, keys: Floats, size: i32, capacity: i32, id: i32, key: f32, stable: bool): i32 {
  if (size === capacity) {
    if (isLess(keys[0], ids[0], key, id, stable)) sink(ids, keys, size, 0, id, key, stable);
    return size;
  }
  ids[size] = id;
  keys[size] = key;
  if (size + 1 === capacity) heapify(ids, keys, capacity, stable);
  return size + 1;
}

/** Leaves what was offered in order, greatest first. */
export function sortOffers(ids: Ints, keys: Floats, size: i32, capacity: i32, stable: bool): void {
  if (size < capacity) heapify(ids, keys, size, stable);
  for (let last = size - 1; last > 0; last--) {
    const id = ids[last];
    const key = keys[last];
    ids[last] = ids[0];
    keys[last] = keys[0];
    sink(ids, keys, last, 0, id, key, stable);
  }
}

function isLess(key: f32, id: i32, otherKey: f32, otherId: i32, stable: bool): i32 {
  return i32(key < otherKey) | (i32(stable) & i32(key === otherKey) & i32(id > otherId));
}

function sink(ids: Ints, keys: Floats, size: i32, start: i32, id: i32, key: f32, stable: bool): void {
  let at = start;
  for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
    child += i32(child + 1 < size) & isLess(keys[child + 1], ids[child + 1], keys[child], ids[child], stable);
    if (!isLess(keys[child], ids[child], key, id, stable)) break;
    ids[at] = ids[child];
    keys[at] = keys[child];
    at = child;
  }
  ids[at] = id;
  keys[at] = key;
}
