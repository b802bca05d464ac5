import { startsOf } from "@matinee/core";
import { type RatingMatrix, standardLevels } from "../../data/history.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { descending } from "../../maths/order.ts";
import type { Arena } from "../../runtime/arena.ts";

/** Where each user's or item's parameters start, and the block that holds them. */
export interface Placement {
  readonly starts: Int32Array;
  readonly blocks: Int32Array;
}

interface Grid {
  readonly size: number;
  readonly entries: Int32Array;
  readonly cellStarts: Int32Array;
  readonly user: Placement;
  readonly item: Placement;
}

/** Blocks on a side grow with the square root of the ratings, up to this; it is also the most threads that can help. */
const LARGEST_GRID = 16;
const RATINGS_PER_CELL = 4096;

/** Sorts the standardised ratings into cells. The grid depends on the data alone, never on the thread count. */
export function buildGrid(arena: Arena, training: TrainingSet, stride: number): Grid {
  const { totals, scale } = training;
  const ratings = training.matrix();
  const count = ratings.items.length;
  const size = Math.min(LARGEST_GRID, 2 ** Math.ceil(Math.log2(1 + Math.sqrt(count / RATINGS_PER_CELL))));
  const user = placeInOrder(ratings.starts, size, stride);
  const item = placeInTurn(totals.item.counts, size, stride, user.starts.length * stride);
  const cellStarts = arena.copy(startsOf(countCells(ratings, user, item, size)));
  const grid = { size, entries: arena.ints(3 * count), cellStarts, user, item };
  fillCells(ratings, standardLevels(ratings, scale), grid);
  return grid;
}

/** Neighbouring users share a block, so that a pass over a cell walks through their factors in order. */
function placeInOrder(firstRatings: Int32Array, size: number, stride: number): Placement {
  const total = firstRatings[firstRatings.length - 1];
  const before = firstRatings.subarray(0, -1);
  return { starts: before.map((_, user) => user * stride), blocks: before.map((earlier) => (earlier / total) * size) };
}

/** Items are dealt out by popularity, back and forth, so that blocks are alike in work and in kind. */
function placeInTurn(counts: Int32Array, size: number, stride: number, offset: number): Placement {
  const [starts, blocks] = [new Int32Array(counts.length), new Int32Array(counts.length)];
  const rounds = Math.ceil(counts.length / size);
  descending(counts).forEach((item, rank) => {
    const round = Math.floor(rank / size);
    blocks[item] = round % 2 === 0 ? rank % size : size - 1 - (rank % size);
    starts[item] = offset + (blocks[item] * rounds + round) * stride;
  });
  return { starts, blocks };
}

function countCells({ starts, items }: RatingMatrix, user: Placement, { blocks }: Placement, size: number): Int32Array {
  const counts = new Int32Array(size * size);
  for (let row = 0; row < user.blocks.length; row++) {
    const firstCell = user.blocks[row] * size;
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) counts[firstCell + blocks[items[at]]]++;
  }
  return counts;
}

function fillCells({ starts, items, codes }: RatingMatrix, levels: Float32Array, grid: Grid): void {
  const { size, entries, user } = grid;
  const { blocks: itemBlocks, starts: itemStarts } = grid.item;
  const levelBits = new Int32Array(levels.buffer);
  const next = grid.cellStarts.slice();
  for (let row = 0; row < user.blocks.length; row++) {
    const firstCell = user.blocks[row] * size;
    const userStart = user.starts[row];
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
      const item = items[at];
      const entry = 3 * next[firstCell + itemBlocks[item]]++;
      entries[entry] = userStart;
      entries[entry + 1] = itemStarts[item];
      entries[entry + 2] = levelBits[codes[at]];
    }
  }
}
