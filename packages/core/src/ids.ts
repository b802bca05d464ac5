/** A user's or item's own id. `7`, `7n` and `"7"` are the same id. */
export type Id = string | number | bigint;

const WHOLE_FLOAT = /^(0|[1-9]\d*)\.0$/;
/** Below the combining accents, all text is already composed. */
const MAY_COMPOSE = /[\u0300-\uffff]/;

/** An id as the id tables hold it: with its accents composed, and 7 for the 7.0 that pandas makes of it. */
export function idText(id: Id): string {
  if (typeof id !== "string") return String(id);
  if (id.endsWith(".0") && WHOLE_FLOAT.test(id)) return id.slice(0, -2);
  return MAY_COMPOSE.test(id) ? id.normalize() : id;
}

/** Each id's position in its table. */
export function indexOfIds(ids: readonly string[]): Map<string, number> {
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
