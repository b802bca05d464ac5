/** A user's or item's own id. `7` and `"7"` are the same id. */
export type Id = string | number;

const indexes = new WeakMap<readonly string[], Map<string, number>>();

/** Each id's position in its table; built once per table. */
export function indexOfIds(ids: readonly string[]): ReadonlyMap<string, number> {
  let index = indexes.get(ids);
  if (!index) {
    index = new Map();
    for (let at = 0; at < ids.length; at++) index.set(ids[at], at);
    indexes.set(ids, index);
  }
  return index;
}

const lastLocated = new WeakMap<readonly string[], { table: readonly string[]; positions: Int32Array }>();

/** Where each of `ids` stands in `table`, or -1. Scoring many models on one split looks them up only once. */
export function locateIds(ids: readonly string[], table: readonly string[]): Readonly<Int32Array> {
  const last = lastLocated.get(ids);
  if (last?.table === table) return last.positions;
  const index = indexOfIds(table);
  const positions = new Int32Array(ids.length);
  for (let at = 0; at < ids.length; at++) positions[at] = index.get(ids[at]) ?? -1;
  lastLocated.set(ids, { table, positions });
  return positions;
}

/** The key's number, counting from 0 in the order in which keys are first met. */
export function intern<Key>(numbers: Map<Key, number>, key: Key): number {
  return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}
