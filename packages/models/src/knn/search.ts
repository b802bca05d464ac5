import type { Biases } from "../biases.ts";
import type { Corpus } from "../corpus.ts";
import type { Arena, Struct } from "../kernels/arena.ts";
import { type Matrix, matricesOf } from "../kernels/matrix.ts";
import { tasksOver } from "../kernels/tasks.ts";
import type { Side } from "../side.ts";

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
  /** `candidates` for each row, most similar first. A similarity of 0 ends the list. */
  readonly lists: { readonly neighbours: Int32Array; readonly similarities: Float32Array };
}

export interface Search {
  readonly struct: Struct<"NeighbourSearch">;
  readonly matrices: Record<Side, Matrix>;
}

export function allocateSearch(arena: Arena, state: KnnState, { history, itemIds }: Corpus, threads: number): Search {
  const { side, centres, shrinkage, candidates, lists } = state;
  const matrices = matricesOf(
    arena,
    history,
    itemIds.length,
    (rating, user, item) => rating - centres.mean - centres.user[user] - centres.item[item],
  );
  const rows = matrices[side];
  const count = rows.starts.length - 1;
  const struct = arena.struct("NeighbourSearch", {
    rows,
    columns: matrices[side === "user" ? "item" : "user"],
    count,
    tasks: tasksOver(arena, rows.starts, 4096),
    shrinkage,
    kept: candidates,
    ...lists,
    sums: arena.floats(4 * count * threads),
    touched: arena.ints((count + 1) * threads),
  });
  return { struct, matrices };
}
