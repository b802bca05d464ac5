import type { History } from "../history.ts";
import type { Side } from "../side.ts";
import type { Arena, Struct } from "./arena.ts";
import { transpose } from "./sparse.ts";

export type Matrix = Struct<"Matrix">;

/** The history by user and by item, with each rating replaced by `valueFor` it. */
export function matricesOf(
  arena: Arena,
  history: History,
  itemCount: number,
  valueFor: (rating: number, user: number, item: number) => number,
): Record<Side, Matrix> {
  const { starts, items, codes, levels } = history;
  const byUser = { starts: arena.copy(starts), members: arena.ints(items.length), values: arena.floats(items.length) };
  byUser.members.set(items);
  const { positions, ...byItem } = transpose(arena, byUser, itemCount);
  const itemValues = arena.floats(items.length);
  for (let user = 0; user + 1 < starts.length; user++) {
    for (let at = starts[user]; at < starts[user + 1]; at++) {
      byUser.values[at] = valueFor(levels[codes[at]], user, items[at]);
      itemValues[positions[at]] = byUser.values[at];
    }
  }
  return { user: arena.struct("Matrix", byUser), item: arena.struct("Matrix", { ...byItem, values: itemValues }) };
}

/** Bytes for each rating. */
export const MATRICES_BYTES = 20;

export function rowOf({ starts, members, values }: Matrix, row: number): { members: Int32Array; values: Float32Array } {
  return {
    members: members.subarray(starts[row], starts[row + 1]),
    values: values.subarray(starts[row], starts[row + 1]),
  };
}
