import { asWritten, countKeys, type Dataset, groupRows, type ItemInfo, sum, tallyRatings } from "@matinee/core";
import { countDistributionOf, summarise } from "../distribution.ts";
import { firstRows } from "./first-rows.ts";
import type { EventExploration, LabelCounts } from "./schema.ts";
import { timelineOf } from "./timeline.ts";

const MOST_LISTED = 20;
const HEAVIEST = 0.01;
/** Shares of the items at which the long tail is always measured, so that a report can quote them. */
const TAIL_SHARES = [0.01, 0.1, 0.5];

/** Describes a log of events: its size, repeats, long tail and course over time, and its weights, kinds and tags. */
export function exploreEvents(data: Dataset): EventExploration {
  const { users, items, userIds, itemIds, weights, kinds, kindNames = [] } = data;
  const itemEvents = countKeys(items, itemIds.length);
  const { itemUsers, repeatingUsers } = countPairs(data);
  const mostPopular = [...itemIds.keys()].sort((a, b) => itemUsers[b] - itemUsers[a]).slice(0, MOST_LISTED);
  return {
    events: users.length,
    users: userIds.length,
    items: itemIds.length,
    pairs: sum(itemUsers),
    repeatingUsers,
    firstRows: firstRows(data).map((row, at) => ({
      ...row,
      weight: weights && asWritten(weights[at]),
      kind: kinds && kindNames[kinds[at]],
    })),
    eventsPerUser: countDistributionOf(countKeys(users, userIds.length)),
    eventsPerItem: countDistributionOf(itemEvents),
    longTail: longTail(itemEvents),
    mostPopular: mostPopular.map((item) => ({
      title: data.catalogue?.get(itemIds[item])?.title ?? itemIds[item],
      users: itemUsers[item],
      events: itemEvents[item],
    })),
    timeline: timelineOf(data),
    weights: weights && describeWeights(weights),
    kinds: kinds && countKinds(kinds, kindNames),
    genres: countLabels(data, itemEvents, (info) => info.genres),
    tags: countLabels(data, itemEvents, (info) => info.tags ?? []),
  };
}

/** Each item's number of distinct users, and the number of users who came back to any item. */
function countPairs({ users, items, userIds, itemIds }: Dataset): { itemUsers: Int32Array; repeatingUsers: number } {
  const { starts, rows } = groupRows(users, userIds.length);
  const itemUsers = new Int32Array(itemIds.length);
  const lastUser = new Int32Array(itemIds.length).fill(-1);
  let repeatingUsers = 0;
  for (let user = 0; user < userIds.length; user++) {
    let repeats = false;
    for (let at = starts[user]; at < starts[user + 1]; at++) {
      const item = items[rows[at]];
      if (lastUser[item] === user) repeats = true;
      else itemUsers[item]++;
      lastUser[item] = user;
    }
    if (repeats) repeatingUsers++;
  }
  return { itemUsers, repeatingUsers };
}

function longTail(itemEvents: Int32Array): EventExploration["longTail"] {
  const { length } = itemEvents;
  const steps = new Set([length, ...TAIL_SHARES.map((share) => Math.ceil(share * length))]);
  for (let step = 1; step < length; step *= Math.SQRT2) steps.add(Math.round(step));
  const busiestFirst = itemEvents.toSorted().reverse();
  return [...steps].sort((a, b) => a - b).map((items) => ({ items, events: sum(busiestFirst.subarray(0, items)) }));
}

function describeWeights(weights: Float32Array): EventExploration["weights"] {
  const { values, counts } = tallyRatings(weights);
  let heaviest = 0;
  for (let at = values.length - 1, left = Math.ceil(HEAVIEST * weights.length); left > 0; left -= counts[at--]) {
    heaviest += values[at] * Math.min(left, counts[at]);
  }
  return { ...summarise({ values: values.map(asWritten), counts }), heaviestShare: heaviest / sum(weights) };
}

function countKinds(kinds: Uint8Array, kindNames: readonly string[]): LabelCounts {
  const counts = new Int32Array(kindNames.length);
  for (let row = 0; row < kinds.length; row++) counts[kinds[row]]++;
  return mostFrequentFirst(kindNames.map((label, kind) => [label, counts[kind]]));
}

function countLabels(
  { catalogue, itemIds }: Dataset,
  itemEvents: Int32Array,
  labelsOf: (info: ItemInfo) => readonly string[],
): LabelCounts | undefined {
  const counts = new Map<string, number>();
  itemIds.forEach((id, item) => {
    const info = catalogue?.get(id);
    for (const label of info ? labelsOf(info) : []) counts.set(label, (counts.get(label) ?? 0) + itemEvents[item]);
  });
  return counts.size > 0 ? mostFrequentFirst([...counts]).slice(0, MOST_LISTED) : undefined;
}

function mostFrequentFirst(counts: readonly [string, number][]): LabelCounts {
  return counts.flatMap(([label, count]) => (count > 0 ? { label, count } : [])).sort((a, b) => b.count - a.count);
}
