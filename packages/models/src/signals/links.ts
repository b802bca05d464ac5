import { startsOf } from "@matinee/core";
import type { Matrix } from "../data/matrix.ts";
import type { Arena, Struct } from "../runtime/arena.ts";
import type { Structs } from "../runtime/kernels.generated.ts";
import type { Pool } from "../runtime/pool.ts";
import { tasksOver } from "../runtime/tasks.ts";
import type { Links } from "./source.ts";

/** By default no table of links holds more than about this many, unless that leaves an item under `FEWEST_KEPT`. */
const MOST_LINKS = 8e6;
const FEWEST_KEPT = 12;
const LONGEST_ROW = 1000;

/** How many links each item keeps, if `wanted` would be best. */
export function affordableLinks(itemCount: number, wanted: number): number {
  return Math.min(itemCount, wanted, Math.max(FEWEST_KEPT, Math.floor(MOST_LINKS / itemCount)));
}

export function allocateSlots(arena: Arena, itemCount: number, kept: number): Struct<"LinkSlots"> {
  const [members, values] = [arena.ints(itemCount * kept), arena.floats(itemCount * kept)];
  return arena.struct("LinkSlots", { kept, sizes: arena.ints(itemCount), members, values });
}

/** Copies the filled slots out of the arena. */
export function linksIn({ kept, sizes, members, values }: Struct<"LinkSlots">): Links {
  const starts = startsOf(sizes);
  const links = {
    starts,
    members: new Int32Array(starts[sizes.length]),
    values: new Float32Array(starts[sizes.length]),
  };
  for (let item = 0, to = 0; item < sizes.length; item++) {
    for (let from = item * kept, end = from + sizes[item]; from < end; from++, to++) {
      links.members[to] = members[from];
      links.values[to] = values[from];
    }
  }
  return links;
}

export function placeLinks(arena: Arena, { starts, members, values }: Links): Matrix {
  return arena.struct("Matrix", {
    starts: arena.copy(starts),
    members: arena.copy(members),
    values: arena.copy(values),
  });
}

/** The `kept` largest entries in each row of left right, which is items by items. */
export function strongestLinks(
  pool: Pool,
  left: Matrix,
  right: Matrix,
  kept: number,
  windows?: Pick<Structs["LinkSearch"], "ends" | "sharesValues">,
): Promise<Links> {
  const { arena, threads } = pool;
  const columns = left.starts.length - 1;
  return arena.during(async () => {
    const slots = allocateSlots(arena, columns, kept);
    const search = arena.struct("LinkSearch", {
      left,
      right,
      tasks: tasksOver(arena, left.starts, 2048),
      ends: right.starts.subarray(1),
      sharesValues: 0,
      ...windows,
      longestRow: Math.max(LONGEST_ROW, kept),
      columns,
      slots,
      sums: arena.floats(threads * columns),
      touched: arena.ints(threads * (columns + 1)),
    });
    await pool.run("findLinks", search, search.tasks.length - 1, "Linking items");
    return linksIn(slots);
  });
}

/** The same links with other values. */
export function mapLinks(links: Links, revalue: (value: number, from: number, to: number) => number): Links {
  const { starts, members } = links;
  const values = new Float32Array(members.length);
  for (let from = 0; from + 1 < starts.length; from++) {
    for (let at = starts[from], end = starts[from + 1]; at < end; at++)
      values[at] = revalue(links.values[at], from, members[at]);
  }
  return { starts, members, values };
}
