/** A user's or item's own id. `7`, `7n` and `"7"` are the same id. */
export type Id = string | number | bigint;

/** An id as the id tables hold it. */
export function idText(id: Id): string {
  return String(id);
}

/** Each id's position in its table. */
export function indexOfIds(ids: readonly string[]): ReadonlyMap<string, number> {
  const index = new Map<string, number>();
  for (let at = 0; at < ids.length; at++) index.set(ids[at], at);
  return index;
}

/** Where each of `ids` stands in a table, or -1. Give the table's index where there is one at hand. */
export function locateIds(ids: readonly string[], table: readonly string[] | ReadonlyMap<string, number>): Int32Array {
  const index = "get" in table ? table : indexOfIds(table);
  const positions = new Int32Array(ids.length);
  for (let at = 0; at < ids.length; at++) positions[at] = index.get(ids[at]) ?? -1;
  return positions;
}

/** The key's number, counting from 0 in the order in which keys are first met. */
export function intern<Key>(numbers: Map<Key, number>, key: Key): number {
  return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}
