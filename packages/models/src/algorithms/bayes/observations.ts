import type { History, Times } from "../../data/history.ts";
import type { Sparse } from "../../maths/sparse.ts";
import type { Arena } from "../../runtime/arena.ts";

/** The ratings user by user. */
export interface Observations extends Sparse {
  readonly values: Float32Array;
  /** Empty when there are to be no bursts. */
  readonly times: Times;
}

/** `valueOfLevel` gives what the sampler should see for each of the history's levels. */
export function observe(arena: Arena, history: Omit<History, "levels">, valueOfLevel: ArrayLike<number>): Observations {
  const { starts, items, codes, times = new Uint32Array() } = history;
  const values = arena.floats(items.length);
  for (let at = 0; at < values.length; at++) values[at] = valueOfLevel[codes[at]];
  return { starts: arena.copy(starts), members: arena.intsOf(items), values, times };
}
