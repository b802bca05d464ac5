// EASE on a block of items. With X their columns and P = (X'X + penalty I)^-1:
//
//     link[i, j] = -P[i, j] / P[j, j]
//
// One large block is shared out among threads step by step. Small ones are a task each.

import { offer } from "../maths/heap";
import { eliminatePanel, invertInPlace, PANEL_ROWS } from "../maths/inverse";
import { addRow, Matrix } from "../maths/sparse";
import { Floats } from "../simd/arrays";
import { roundUp } from "../simd/lanes";
import { LinkSlots } from "./links";

@unmanaged
export class EaseBlocks {
  byUser: Matrix;
  byItem: Matrix;
  itemCount: i32;
  penalty: f32;
  /** Each block's items. It gives links to those whose value is 1. */
  blocks: Matrix;
  slots: LinkSlots;
  /** The most items in a block; a multiple of 8. */
  largest: i32;
  /** `largest` squared: for each thread, or for the one large block. */
  matrices: Floats;
  /** `easeSpareLength` zeros for each thread. */
  spare: Floats;
  /** The large block's panel of pivots. */
  first: i32;
}

export function easeSpareLength(itemCount: i32): i32 {
  return PANEL_ROWS * PANEL_ROWS + roundUp(itemCount, 16);
}

function spareOf(ease: EaseBlocks, thread: i32): Floats {
  return ease.spare.from(thread * easeSpareLength(ease.itemCount));
}

function sizeOf(ease: EaseBlocks, block: i32): i32 {
  return ease.blocks.starts[block + 1] - ease.blocks.starts[block];
}

/** One row of X'X + penalty I. Rows past the block's items pad it out, and touch nothing else. */
function fillRow(ease: EaseBlocks, block: i32, matrix: Floats, row: i32, thread: i32): void {
  const count = sizeOf(ease, block);
  const size = roundUp(count, 8);
  const into = matrix.from(row * size);
  into.clear(size);
  if (row < count) {
    const items = ease.blocks.members.from(ease.blocks.starts[block]);
    const sums = spareOf(ease, thread).from(PANEL_ROWS * PANEL_ROWS);
    // Only the block's own sums are read, so only they are cleared.
    for (let at = 0; at < count; at++) sums[items[at]] = 0;
    const users = ease.byItem;
    for (let at = users.starts[items[row]]; at < users.starts[items[row] + 1]; at++)
      addRow(sums, ease.byUser, users.members[at], users.values[at]);
    for (let at = 0; at < count; at++) into[at] = sums[items[at]];
  }
  into[row] += ease.penalty;
}

/** Keeps the links of one row that are farthest from zero. */
function keepRow(ease: EaseBlocks, block: i32, inverse: Floats, row: i32): void {
  const start = ease.blocks.starts[block];
  const count = sizeOf(ease, block);
  if (row >= count || ease.blocks.values[start + row] === 0) return;
  const size = roundUp(count, 8);
  const items = ease.blocks.members.from(start);
  const slots = ease.slots;
  const members = slots.members.from(items[row] * slots.kept);
  const values = slots.values.from(items[row] * slots.kept);
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const strength = Mathf.abs(inverse[row * size + at] / inverse[at * size + at]);
    if (at !== row && strength > 0) kept = offer(members, values, kept, slots.kept, at, strength, false);
  }
  for (let at = 0; at < kept; at++) {
    values[at] = copysign<f32>(values[at], -inverse[row * size + members[at]]);
    members[at] = items[members[at]];
  }
  slots.sizes[items[row]] = kept;
}

export function solveSmallBlock(ease: EaseBlocks, block: i32, thread: i32): void {
  const size = roundUp(sizeOf(ease, block), 8);
  const matrix = ease.matrices.from(thread * ease.largest * ease.largest);
  for (let row = 0; row < size; row++) fillRow(ease, block, matrix, row, thread);
  invertInPlace(matrix, size, spareOf(ease, thread));
  for (let row = 0; row < size; row++) keepRow(ease, block, matrix, row);
}

export function fillLargeBlock(ease: EaseBlocks, row: i32, thread: i32): void {
  fillRow(ease, 0, ease.matrices, row, thread);
}

export function eliminateLargeBlock(ease: EaseBlocks, panel: i32, thread: i32): void {
  eliminatePanel(ease.matrices, ease.largest, ease.first, panel * PANEL_ROWS, spareOf(ease, thread));
}

export function keepLargeBlock(ease: EaseBlocks, row: i32, _thread: i32): void {
  keepRow(ease, 0, ease.matrices, row);
}
