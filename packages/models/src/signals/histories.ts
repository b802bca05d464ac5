import { startsOf, sum } from "@matinee/core";
import { type Confidence, interactionsIn } from "../data/confidence.ts";
import { selectEvents, type UserHistory } from "../data/history.ts";
import { type ItemNews, LEADING_ANCHORS } from "../data/news.ts";
import type { Query } from "../data/query.ts";
import type { Arena, Struct } from "../runtime/arena.ts";
import {
  AMOUNTS,
  COUNT,
  IDLE_DAYS,
  LENGTH,
  LIKING,
  RECENT_COUNT,
  REPEAT_SHARE,
  type Structs,
  TRAITS,
  USUAL_POPULARITY,
} from "../runtime/kernels.generated.ts";
import { type Clock, DAY } from "./clock.ts";

/** How a history is read. */
export interface Reading {
  readonly confidence: Confidence;
  readonly clock?: Clock;
  /** An event of this age counts 1 / e in a recent count. */
  readonly recentDays: number;
}

/** Lays out the histories as of `time`: what came after it is left out. An event with no time is taken as just now. */
export function placeHistories(
  arena: Arena,
  queries: readonly Query[],
  time: number,
  { confidence, clock, recentDays }: Reading,
  logPopularity: Float32Array,
  { vectors, anchors }: Pick<Structs["Histories"], "vectors" | "anchors">,
  news?: ItemNews,
): Struct<"Histories"> {
  const histories = queries.map((query) => (clock ? until(query.history(), time) : query.history()));
  const entries = histories
    .map((history) => interactionsIn(history, confidence))
    .map((own) => (news ? anchoredEntries(own, news) : own));
  const starts = arena.copy(startsOf(entries.map(({ members }) => members.length)));
  const total = starts[queries.length];
  const [members, amounts] = [arena.ints(total), arena.floats(AMOUNTS * total)];
  const [steps, ages] = [arena.floats(total), arena.floats(total)];
  const [traits, times] = [arena.floats(TRAITS * queries.length), arena.floats(queries.length)];
  histories.forEach((history, user) => {
    const { values, lasts, entryOf, members: items } = entries[user];
    const { length } = history.items;
    const known = clock && history.times;
    let now = Number.isNaN(time) ? (clock?.end ?? 0) : time;
    for (let at = 0; known && at < length; at++) if (known[at] > now) now = known[at];
    const ageAt = (at: number): number => (known ? (now - known[at]) / DAY || 0 : 0);
    const start = starts[user];
    let popularity = 0;
    for (let entry = 0; entry < items.length; entry++) {
      members[start + entry] = items[entry];
      amounts[AMOUNTS * (start + entry) + LIKING] = values[entry];
      steps[start + entry] = history.unordered ? 0 : length - 1 - lasts[entry];
      ages[start + entry] = ageAt(lasts[entry]);
      popularity += logPopularity[items[entry]] ?? 0;
    }
    for (let at = 0; at < length; at++) {
      const entry = items.length === length && !news ? at : (entryOf.get(history.items[at]) as number);
      const sign = Math.sign(values[entry]);
      amounts[AMOUNTS * (start + entry) + COUNT] += sign;
      amounts[AMOUNTS * (start + entry) + RECENT_COUNT] += known ? sign * Math.exp(-ageAt(at) / recentDays) : sign;
    }
    times[user] = clock ? (now - clock.end) / DAY : 0;
    if (length === 0) return;
    traits[TRAITS * user + LENGTH] = items.length;
    traits[TRAITS * user + IDLE_DAYS] = ageAt(length - 1);
    traits[TRAITS * user + USUAL_POPULARITY] = popularity / items.length;
    traits[TRAITS * user + REPEAT_SHARE] = Math.max(0, 1 - items.length / length);
  });
  return arena.struct("Histories", {
    starts,
    members,
    amounts,
    steps,
    ages,
    traits,
    times,
    vectors,
    anchors,
    fitted: logPopularity.length,
  });
}

type Entries = ReturnType<typeof interactionsIn>;

/** The fitted items, then the new items' anchors, then the new items. */
function anchoredEntries(entries: Entries, news: ItemNews): Entries {
  if (entries.members.every((item) => item < news.fitted)) return entries;
  const all = entries.members.map((item, at) => ({ item, value: entries.values[at], last: entries.lasts[at] }));
  const later = all.filter(({ item }) => item >= news.fitted);
  const stands = new Map<number, (typeof all)[number]>();
  for (const { item, value, last } of later) {
    const { items, weights } = news.anchorsOf(item);
    const total = sum(weights.slice(0, LEADING_ANCHORS));
    for (const [at, anchor] of items.slice(0, LEADING_ANCHORS).entries()) {
      if (entries.entryOf.has(anchor)) continue;
      stands.set(anchor, {
        item: anchor,
        value: (stands.get(anchor)?.value ?? 0) + (value * weights[at]) / total,
        last,
      });
    }
  }
  const ordered = [...all.filter(({ item }) => item < news.fitted), ...stands.values(), ...later];
  return {
    members: ordered.map(({ item }) => item),
    values: ordered.map(({ value }) => value),
    lasts: ordered.map(({ last }) => last),
    entryOf: new Map(ordered.map(({ item }, at) => [item, at])),
  };
}

function until(history: UserHistory, time: number): UserHistory {
  const { times } = history;
  if (!times || Number.isNaN(time)) return history;
  const earlier = Array.from(times, (_, at) => at).filter((at) => !(times[at] > time));
  return earlier.length < times.length ? selectEvents(history, earlier) : history;
}
