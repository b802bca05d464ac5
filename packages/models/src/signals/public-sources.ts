import { intern, startsOf } from "@matinee/core";
import type { PublicItems } from "../data/public-items.ts";
import { DAY } from "./clock.ts";
import type { Signals } from "./lister.ts";
import type { Links, Source } from "./source.ts";

/** An item's first and last time are those of one event each, so they are rounded to this share of a pace. */
const TIME_STEP = 1 / 16;
/** The links of all sources together, at 4 bytes each, unless that leaves each item of a table under `FEWEST_KEPT`. */
const MOST_LINKS = 1.45e6;
const FEWEST_KEPT = 48;

/** The signals over the public items alone. Links and factors are rounded too, so that the file is small enough for a page. */
export function publicSignals({ sources, clock }: Signals, items: PublicItems): Pick<Signals, "sources" | "clock"> {
  const step = TIME_STEP * (clock?.pace ?? 1);
  const selected = sources.map((source) => ({ ...source, ...publicTables(source, items, step) }));
  const kept = affordableLength(selected.flatMap(({ kind, links }) => (kind === "links" && links ? links : [])));
  return {
    sources: selected.map((source) =>
      source.kind === "links" && source.links ? { ...source, links: strongest(source.links, kept) } : source,
    ),
    clock: clock && { ...clock, end: Math.ceil(clock.end / DAY) * DAY },
  };
}

function publicTables(
  { kind, links, values, factors, follows }: Source,
  items: PublicItems,
  step: number,
): Partial<Source> {
  if (links && (kind === "trend" || kind === "period"))
    return { links: lastPeriod(links, items), values: Float32Array.of(0) };
  const isTime = follows === "first" || follows === "mean" || follows === "last";
  const vectors = factors && items.selectVectors(factors);
  return {
    links: links && (kind === "tags" ? publicTags : publicLinks)(links, items),
    values: values && items.select(values).map((value) => (isTime ? Math.round(value / step) * step : value)),
    factors: vectors && { ...vectors, codes: vectors.codes.map((code) => (code + 0x80) & ~0xff) },
  };
}

function publicTags({ starts: all, members, values }: Links, items: PublicItems): Links {
  const { starts, entries } = items.selectEntries(all);
  const columns = new Map<number, number>();
  return {
    starts,
    members: entries.map((at) => intern(columns, members[at])),
    values: Float32Array.from(entries, (at) => values[at]),
  };
}

function publicLinks({ starts: all, members, values }: Links, items: PublicItems): Links {
  const { starts, entries } = items.selectEntries(all, (item, at) => items.isPublicPair(item, members[at]));
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  return {
    starts,
    members: entries.map((at) => items.publicRows[members[at]]),
    // The upper half of a float has its whole range, and 8 significant bits.
    values: new Float32Array(entries.map((at) => (bits[at] + 0x8000) & ~0xffff).buffer),
  };
}

/** The most links that a row may keep. */
function affordableLength(tables: readonly Links[]): number {
  const lengths = tables.flatMap(({ starts }) => Array.from(starts.subarray(1), (end, row) => end - starts[row]));
  let left = MOST_LINKS;
  for (const [at, length] of lengths.sort((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - at));
    if (length > share) return Math.max(FEWEST_KEPT, share);
    left -= length;
  }
  return Infinity;
}

/** Each row's strongest links, in the order of their items, since the order in which they were found follows users' histories. */
function strongest({ starts, members, values }: Links, kept: number): Links {
  const all = members.map((_, at) => at);
  const rows = Array.from(starts.subarray(1), (end, row) =>
    all
      .subarray(starts[row], end)
      .sort((a, b) => Math.abs(values[b]) - Math.abs(values[a]) || members[a] - members[b])
      .subarray(0, kept)
      .sort((a, b) => members[a] - members[b]),
  );
  const keptStarts = startsOf(rows.map(({ length }) => length));
  const entries = new Int32Array(keptStarts[rows.length]);
  for (const [row, own] of rows.entries()) entries.set(own, keptStarts[row]);
  return {
    starts: keptStarts,
    members: entries.map((at) => members[at]),
    values: Float32Array.from(entries, (at) => values[at]),
  };
}

/** Earlier periods would show when an item's few users met it. */
function lastPeriod({ starts, members, values }: Links, { publicRows }: PublicItems): Links {
  const entries: number[] = [];
  for (let at = starts[starts.length - 2]; at < members.length; at++)
    if (publicRows[members[at]] >= 0) entries.push(at);
  entries.sort((a, b) => publicRows[members[a]] - publicRows[members[b]]);
  return {
    starts: Int32Array.of(0, entries.length),
    members: Int32Array.from(entries, (at) => publicRows[members[at]]),
    values: Float32Array.from(entries, (at) => values[at]),
  };
}
