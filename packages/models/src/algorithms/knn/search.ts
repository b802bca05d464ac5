import type { RatingMatrix } from "../../data/history.ts";
import { type Matrix, matricesOf } from "../../data/matrix.ts";
import type { Side } from "../../data/side.ts";
import type { Arena, Struct } from "../../runtime/arena.ts";
import { tasksOver } from "../../runtime/tasks.ts";
import type { Biases } from "../biases.ts";

export interface KnnOptions {
  readonly similarity?: "baseline" | "pearson" | "cosine";
  readonly neighbours?: number;
  readonly candidates?: number;
  readonly shrinkage?: number;
  readonly damping?: number;
}

export interface KnnState extends Required<KnnOptions> {
  /** Whether users or items are compared. */
  readonly side: Side;
  readonly biases: Biases;
  /** What is taken from each rating before comparing. */
  readonly centres: Biases;
  /** In a list, how many of each rated item's neighbours it votes for, or how many of the user's neighbours vote. */
  readonly reach: number;
  /** `candidates` for each row, most similar first. A similarity of 0 ends the list. */
  readonly lists: { readonly neighbours: Int32Array; readonly similarities: Float32Array };
}

export interface Search {
  readonly struct: Struct<"NeighbourSearch">;
  readonly matrices: Record<Side, Matrix>;
}

/** No one user or item may cost more comparisons than this for each rating in the data. */
const MOST_PAIRS_PER_RATING = 144;

export function allocateSearch(arena: Arena, state: KnnState, ratings: RatingMatrix, threads: number): Search {
  const { side, centres, shrinkage, candidates, lists } = state;
  const { starts, items, codes, levels } = ratings;
  const values = arena.floats(items.length);
  for (let user = 0; user + 1 < starts.length; user++) {
    for (let at = starts[user]; at < starts[user + 1]; at++)
      values[at] = levels[codes[at]] - centres.mean - centres.user[user] - centres.item[items[at]];
  }
  const byUser = { starts: arena.copy(starts), members: arena.intsOf(items), values };
  const matrices = matricesOf(arena, byUser, centres.item.length);
  const rows = matrices[side];
  const count = rows.starts.length - 1;
  const struct = arena.struct("NeighbourSearch", {
    rows,
    columns: matrices[side === "user" ? "item" : "user"],
    count,
    tasks: tasksOver(arena, rows.starts, 4096),
    shrinkage,
    kept: candidates,
    longestColumn: Math.ceil(Math.sqrt(MOST_PAIRS_PER_RATING * ratings.items.length)),
    ...lists,
    sums: arena.floats(threads * arena.kernels.sumsLength(count)),
    touched: arena.ints(threads * arena.kernels.touchedLength(count)),
  });
  return { struct, matrices };
}
