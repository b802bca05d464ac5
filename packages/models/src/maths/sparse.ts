import { countKeys, startsOf } from "@matinee/core";
import type { Arena } from "../runtime/arena.ts";

/** Row r lists `members[starts[r]]` up to `members[starts[r + 1]]`. Both arrays are in an arena. */
export interface Sparse {
  readonly starts: Int32Array;
  readonly members: Int32Array;
}

/** Lists the rows of each column, ascending. `positions` says where each entry went. */
export function transpose(
  arena: Arena,
  { starts, members }: Sparse,
  columns: number,
): Sparse & { positions: Int32Array } {
  const firsts = arena.copy(startsOf(countKeys(members, columns)));
  const next = firsts.slice();
  const rows = arena.ints(members.length);
  const positions = arena.ints(members.length);
  for (let row = 0; row + 1 < starts.length; row++) {
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
      const position = next[members[at]]++;
      positions[at] = position;
      rows[position] = row;
    }
  }
  return { starts: firsts, members: rows, positions };
}

export function longestRow(starts: ArrayLike<number>): number {
  let longest = 0;
  for (let row = 1; row < starts.length; row++) longest = Math.max(longest, starts[row] - starts[row - 1]);
  return longest;
}
