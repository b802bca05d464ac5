import { groupRows } from "@matinee/core";
import { confidenceOf } from "../data/confidence.ts";
import { type EmbeddingData, embed } from "../maths/embedding.ts";
import { leadingSubspace } from "../maths/subspace.ts";
import { copyOut } from "../runtime/arena.ts";
import { CODE_LENGTH } from "../runtime/kernels.generated.ts";
import type { Events } from "./events.ts";
import { mapLinks, placeLinks, strongestLinks } from "./links.ts";
import type { Links } from "./source.ts";

interface Window {
  /** How many events it reaches, before and after. */
  readonly before: number;
  readonly after: number;
  /** An event d steps away counts d^-power. */
  readonly power: number;
}

/** count[a, b] adds up, over each event of a, the events of b in the window around it. Dislikes are left out. */
export function followCounts(events: Events, { before, after, power }: Window, kept: number): Promise<Links> {
  const { pool, corpus } = events;
  const { arena } = pool;
  return arena.during(async () => {
    const { users, items } = wantedEvents(events);
    const { length } = items;
    // Each event has two windows: onwards in its user's events, and onwards in a reversed copy of them.
    const members = arena.ints(2 * length);
    const [starts, ends] = [arena.ints(2 * length + 1), arena.ints(2 * length)];
    for (let user = 0; user < corpus.userCount; user++) {
      for (let at = users[user]; at < users[user + 1]; at++) {
        const mirrored = 2 * length - 1 - at;
        members[at] = members[mirrored] = items[at];
        starts[at] = at + 1;
        ends[at] = Math.min(users[user + 1], at + 1 + after);
        starts[mirrored] = mirrored + 1;
        ends[mirrored] = Math.min(2 * length - users[user], mirrored + 1 + before);
      }
    }
    const values = arena.floatsOf(Array.from({ length: Math.max(before, after) }, (_, at) => (at + 1) ** -power));
    const places = groupRows(members.subarray(0, before > 0 ? 2 * length : length), corpus.itemCount);
    const ones = new Float32Array(places.rows.length).fill(1);
    const byItem = placeLinks(arena, { starts: places.starts, members: places.rows, values: ones });
    return strongestLinks(pool, byItem, arena.struct("Matrix", { starts, members, values }), kept, {
      ends,
      sharesValues: 1,
    });
  });
}

function wantedEvents({ corpus, confidence }: Events): { users: Int32Array; items: Int32Array } {
  const { starts, items: all, codes, levels } = corpus.history;
  const wanted = levels.map((rating) => +(confidenceOf(confidence, rating, confidence.typicalWeight) > 0));
  const [users, items] = [new Int32Array(starts.length), new Int32Array(all.length)];
  let count = 0;
  for (let user = 0; user < corpus.userCount; user++) {
    for (let at = starts[user]; at < starts[user + 1]; at++) if (wanted[codes[at]]) items[count++] = all[at];
    users[user + 1] = count;
  }
  return { users, items: items.subarray(0, count) };
}

/** log(1 + count / smoothing): how much likelier b is after a than an item that never followed it. */
export function logOdds(counts: Links, smoothing: number): Links {
  return mapLinks(counts, (count) => Math.log1p(count / smoothing));
}

/** Each count over the geometric mean of its two items' totals. */
export function normaliseCounts(counts: Links): Links {
  const totals = new Float32Array(counts.starts.length - 1);
  mapLinks(counts, (count, from) => (totals[from] += count));
  return mapLinks(counts, (count, from, to) => count / Math.sqrt(totals[from] * Math.max(count, totals[to])));
}

export function squareLinks({ pool }: Events, links: Links, kept: number): Promise<Links> {
  return pool.arena.during(() => {
    const placed = placeLinks(pool.arena, links);
    return strongestLinks(pool, placed, placed, kept);
  });
}

/** The items' rows in the links' leading eigenvectors, each of length 1, so that their products are cosines. */
export function embedLinks(
  { pool, nextKey }: Events,
  links: Links,
  rank: number,
  rounds: number,
): Promise<EmbeddingData> {
  const { arena } = pool;
  return arena.during(async () => {
    const placed = placeLinks(arena, links);
    const factors = copyOut(
      embed(arena, await leadingSubspace(pool, placed, placed, { rank, rounds, key: nextKey() }), rank),
    );
    factors.scales.set(factors.scales.map((scale) => (scale > 0 ? 1 / CODE_LENGTH : 0)));
    return factors;
  });
}
