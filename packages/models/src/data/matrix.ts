import { transpose } from "../maths/sparse.ts";
import type { Arena, Struct } from "../runtime/arena.ts";
import type { Structs } from "../runtime/kernels.generated.ts";
import type { Side } from "./side.ts";

export type Matrix = Struct<"Matrix">;

/** A matrix that lies in the arena by user, and the same by item. */
export function matricesOf(arena: Arena, byUser: Structs["Matrix"], itemCount: number): Record<Side, Matrix> {
  const { positions, ...byItem } = transpose(arena, byUser, itemCount);
  const values = arena.floats(positions.length);
  for (let at = 0; at < positions.length; at++) values[positions[at]] = byUser.values[at];
  return { user: arena.struct("Matrix", byUser), item: arena.struct("Matrix", { ...byItem, values }) };
}

/** Bytes for each rating. */
export const MATRICES_BYTES = 20;

export function entriesOf(
  { starts, members, values }: Matrix,
  row: number,
): { members: Int32Array; values: Float32Array } {
  return {
    members: members.subarray(starts[row], starts[row + 1]),
    values: values.subarray(starts[row], starts[row + 1]),
  };
}
