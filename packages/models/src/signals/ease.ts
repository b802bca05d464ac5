import { startsOf, sum } from "@matinee/core";
import { type Matrix, matricesOf } from "../data/matrix.ts";
import { descending } from "../maths/order.ts";
import { roundUp, type Struct } from "../runtime/arena.ts";
import { PANEL_ROWS } from "../runtime/kernels.generated.ts";
import type { Events } from "./events.ts";
import { affordableLinks, allocateSlots, linksIn, mapLinks, placeLinks, strongestLinks } from "./links.ts";
import type { Links } from "./source.ts";

export interface EaseSettings {
  readonly penalty: number;
  readonly links: number;
  /** The most items that are solved together. */
  readonly dense: number;
}

/** Heavy users would otherwise decide most links. */
const POWERS = { user: 0.15, item: 0 };
/** The most popular items are solved together if they hold this share of the pairs. */
const HEAD_SHARE = 0.7;
const SMALL_BLOCK = 192;
/** A small block gives links to this share of its items, those nearest its centre. */
const SOLVED_SHARE = 0.5;
/** The small blocks see no more of any user than this. */
const LONGEST_HISTORY = 500;

/** The items that EASE solves in one block: all of them, the most popular, or none. */
export function headOf(popularity: Int32Array, dense: number): Int32Array {
  const head = descending(popularity).subarray(0, dense);
  return sum(head.map((item) => popularity[item])) >= HEAD_SHARE * sum(popularity) ? head : new Int32Array();
}

/** EASE exactly on the head, and on the other items in small blocks of neighbours, as in Steck (2019b). */
export function easeLinks(
  events: Events,
  { penalty, links: kept, dense }: EaseSettings,
  headOnly = false,
): Promise<Links> {
  const { pool } = events;
  const { arena, threads } = pool;
  const { itemCount } = events.corpus;
  return arena.during(async () => {
    const slots = allocateSlots(arena, itemCount, kept);
    const spare = arena.floats(threads * arena.kernels.easeSpareLength(itemCount));
    const [byUser, byItem] = [events.normalised("user", POWERS), events.normalised("item", POWERS)];
    const jobFor = (blocks: Links, largest: number, matrices: number, rows: Matrix): Struct<"EaseBlocks"> =>
      arena.struct("EaseBlocks", {
        ...{ byUser: rows, byItem, itemCount, penalty, slots, spare, largest, first: 0 },
        blocks: placeLinks(arena, blocks),
        matrices: arena.floats(matrices * largest * largest),
      });

    const { popularity } = events.corpus;
    const head = headOnly ? descending(popularity).subarray(0, dense) : headOf(popularity, dense);
    if (head.length > 0) {
      const block = {
        starts: Int32Array.of(0, head.length),
        members: head,
        values: new Float32Array(head.length).fill(1),
      };
      await arena.during(() => solveLarge(events, jobFor(block, roundUp(head.length, 8), 1, byUser)));
    }
    if (head.length < itemCount && !headOnly) {
      const inHead = new Uint8Array(itemCount);
      for (const item of head) inHead[item] = 1;
      const [tailByUser, tailByItem] = tailOf(events, byUser, inHead);
      const size = affordableLinks(itemCount, SMALL_BLOCK);
      const blocks = await planBlocks(events, tailByUser, tailByItem, size, inHead);
      const job = jobFor(blocks, roundUp(size + 1, 8), threads, tailByUser);
      job.set({ byItem: tailByItem });
      await pool.run("solveSmallBlock", job, blocks.starts.length - 1, "Solving blocks of items");
    }
    return linksIn(slots);
  });
}

async function solveLarge({ pool }: Events, job: Struct<"EaseBlocks">): Promise<void> {
  const size = job.largest;
  await pool.run("fillLargeBlock", job, size, "Counting pairs of items");
  for (let first = 0; first < size; first += PANEL_ROWS) {
    job.set({ first });
    pool.arena.kernels.reducePanel(job.matrices, size, first);
    await pool.run("eliminateLargeBlock", job, Math.ceil(size / PANEL_ROWS));
  }
  await pool.run("keepLargeBlock", job, size);
}

/** The matrix without the head's items, by user and by item. */
function tailOf({ pool: { arena }, corpus }: Events, byUser: Matrix, inHead: Uint8Array): [Matrix, Matrix] {
  const starts = arena.ints(byUser.starts.length);
  const [members, values] = [arena.ints(byUser.members.length), arena.floats(byUser.members.length)];
  let count = 0;
  for (let user = 0; user < corpus.userCount; user++) {
    for (
      let at = byUser.starts[user + 1] - 1;
      at >= byUser.starts[user] && count - starts[user] < LONGEST_HISTORY;
      at--
    ) {
      if (inHead[byUser.members[at]] || byUser.values[at] === 0) continue;
      members[count] = byUser.members[at];
      values[count++] = byUser.values[at];
    }
    starts[user + 1] = count;
  }
  const { user, item } = matricesOf(arena, { starts, members: members.subarray(0, count), values }, corpus.itemCount);
  return [user, item];
}

/** Takes the most popular item that has no links yet, with its nearest neighbours, until none is left. */
async function planBlocks(
  events: Events,
  byUser: Matrix,
  byItem: Matrix,
  size: number,
  solved: Uint8Array,
): Promise<Links> {
  const { pool, degrees, corpus } = events;
  const scales = degrees.item.map((degree) => degree ** -0.5);
  const damped = placeLinks(
    pool.arena,
    mapLinks(byUser, (value, _user, item) => value * scales[item]),
  );
  const nearest = await strongestLinks(pool, byItem, damped, size);
  const [sizes, members, values]: number[][] = [[], [], []];
  for (const centre of descending(corpus.popularity)) {
    const [start, end] = [nearest.starts[centre], nearest.starts[centre + 1]];
    if (solved[centre] || start === end) continue;
    const bar = nearest.values.slice(start, end).sort()[Math.floor((1 - SOLVED_SHARE) * (end - start))];
    const first = members.length;
    const join = (item: number, isNear: boolean): void => {
      members.push(item);
      values.push(+(isNear && !solved[item]));
      solved[item] |= +isNear;
    };
    join(centre, true);
    for (let at = start; at < end; at++)
      if (nearest.members[at] !== centre) join(nearest.members[at], nearest.values[at] > bar);
    sizes.push(members.length - first);
  }
  return { starts: startsOf(sizes), members: Int32Array.from(members), values: Float32Array.from(values) };
}
