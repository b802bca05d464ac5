import type { Arena } from "./arena.ts";

/** A row costs about as much as this many of its ratings. */
const ROW_OVERHEAD = 16;
const LEAST_WORK = 2048;

/** Cuts rows into tasks of about equal work. Returns each task's first row, and then the number of rows. */
export function tasksOver(arena: Arena, starts: Int32Array, mostTasks = 256): Int32Array {
  const rows = starts.length - 1;
  const workBefore = (row: number): number => starts[row] + ROW_OVERHEAD * row;
  const share = Math.max(LEAST_WORK, workBefore(rows) / mostTasks);
  const firsts = [0];
  for (let row = 1; row < rows; row++)
    if (workBefore(row) - workBefore(firsts[firsts.length - 1]) >= share) firsts.push(row);
  return arena.copy(Int32Array.from([...firsts, rows]));
}
