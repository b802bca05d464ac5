import { startsOf } from "@matinee/core";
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
  /** Up to `candidates` for each row, from `starts[row]` on. */
  readonly lists: Neighbours & { readonly starts: Int32Array };
}

/** Most similar first. A similarity of 0 ends a list early. */
export interface Neighbours {
  readonly neighbours: Int32Array;
  readonly similarities: Float32Array;
}

export interface Search {
  readonly struct: Struct<"NeighbourSearch">;
  readonly matrices: Record<Side, Matrix>;
}

/** No one user or item may cost more comparisons than this for each rating in the data. */
const MOST_PAIRS_PER_RATING = 144;

/** `slots` have room for `candidates` for each row that is searched for. */
export function allocateSearch(
  arena: Arena,
  { side, centres, shrinkage, candidates }: Omit<KnnState, "lists">,
  slots: Neighbours,
  ratings: RatingMatrix,
  threads: number,
): Search {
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
    ...slots,
    sums: arena.floats(threads * arena.kernels.sumsLength(count)),
    touched: arena.ints(threads * arena.kernels.touchedLength(count)),
  });
  return { struct, matrices };
}

/** So that every item has some that are `similar`. */
const FEWEST_KEPT = 10;

/** The lists end to end. Past its first few, each stops at a similarity of `floor`. */
export function packLists(
  { neighbours, similarities }: Neighbours,
  candidates: number,
  floor: number,
): KnnState["lists"] {
  const lengths = new Int32Array(neighbours.length / candidates).map((_, row) => {
    let length = 0;
    while (length < candidates && similarities[row * candidates + length] > (length < FEWEST_KEPT ? 0 : floor))
      length++;
    return length;
  });
  const starts = startsOf(lengths);
  const packed = {
    starts,
    neighbours: new Int32Array(starts[lengths.length]),
    similarities: new Float32Array(starts[lengths.length]),
  };
  for (const [row, length] of lengths.entries()) {
    packed.neighbours.set(neighbours.subarray(row * candidates, row * candidates + length), starts[row]);
    packed.similarities.set(similarities.subarray(row * candidates, row * candidates + length), starts[row]);
  }
  return packed;
}
