import { intern } from "@matinee/core";
import type { PublicItems } from "../data/public-items.ts";
import { DAY } from "./clock.ts";
import type { Signals } from "./lister.ts";
import type { Links, Source } from "./source.ts";

/** An item's first and last time are those of one event each, so they are rounded to this share of a pace. */
const TIME_STEP = 1 / 16;

/** The signals over the public items alone. Links and factors are rounded too, so that the file is small enough for a page. */
export function publicSignals({ sources, clock }: Signals, items: PublicItems): Pick<Signals, "sources" | "clock"> {
  const step = TIME_STEP * (clock?.pace ?? 1);
  return {
    sources: sources.map((source) => ({ ...source, ...publicTables(source, items, step) })),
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
  const { publicRows } = items;
  // The order in which links were found follows the users' histories.
  for (let row = 0; row + 1 < starts.length; row++)
    entries.subarray(starts[row], starts[row + 1]).sort((a, b) => publicRows[members[a]] - publicRows[members[b]]);
  const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
  return {
    starts,
    members: entries.map((at) => publicRows[members[at]]),
    // The upper half of a float has its whole range, and 8 significant bits.
    values: new Float32Array(entries.map((at) => (bits[at] + 0x8000) & ~0xffff).buffer),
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
