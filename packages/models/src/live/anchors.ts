import { groupRows, indexOfIds } from "@matinee/core";
import type { Corpus } from "../data/corpus.ts";
import type { Anchors } from "../data/news.ts";

const MOST_ANCHORS = 24;
/** Among items that are as alike, the better known say more. */
const POPULARITY_POWER = 0.25;
/** An item's attributes weigh as much as this many of its events. */
const ATTRIBUTE_EVENTS = 4;
/** Of a common attribute's items, only so many are compared. */
const MOST_COMPARED = 20_000;

export const NO_ANCHORS: Anchors = { items: [], weights: [] };

/** Finds the fitted items whose attributes are most like a new item's, by a cosine that weighs each by its rarity (IDF). */
export class AttributeIndex {
  private readonly popularity: Int32Array;
  private readonly numbers: ReadonlyMap<string, number>;
  private readonly starts: Int32Array;
  private readonly holders: Int32Array;
  private readonly rarities: Float32Array;
  private readonly squares: Float32Array;
  private readonly products: Float32Array;

  constructor({ items: { features }, itemCount, popularity }: Corpus) {
    const members = features.members.subarray(0, features.starts[itemCount]);
    const { starts, rows } = groupRows(members, features.vocabulary.length);
    const owners = new Int32Array(members.length);
    this.rarities = Float32Array.from(features.vocabulary, (_, at) =>
      Math.log((itemCount + 1) / (starts[at + 1] - starts[at] + 0.5)),
    );
    this.squares = new Float32Array(itemCount);
    for (let item = 0; item < itemCount; item++) {
      for (let at = features.starts[item]; at < features.starts[item + 1]; at++) {
        owners[at] = item;
        this.squares[item] += this.rarities[members[at]] ** 2;
      }
    }
    this.popularity = popularity;
    this.numbers = indexOfIds(features.vocabulary);
    this.starts = starts;
    this.holders = rows.map((at) => owners[at]);
    this.products = new Float32Array(itemCount);
  }

  anchorsFor(attributes: readonly string[]): Anchors {
    const { starts, holders, products } = this;
    const touched: number[] = [];
    for (const name of new Set(attributes)) {
      const feature = this.numbers.get(name);
      if (feature === undefined) continue;
      for (let at = starts[feature]; at < Math.min(starts[feature + 1], starts[feature] + MOST_COMPARED); at++) {
        if (products[holders[at]] === 0) touched.push(holders[at]);
        products[holders[at]] += this.rarities[feature] ** 2;
      }
    }
    const weights = touched.map(
      (item) => (products[item] ** 2 / this.squares[item]) * this.popularity[item] ** POPULARITY_POWER,
    );
    for (const item of touched) products[item] = 0;
    return strongest(touched, weights);
  }
}

/**
 * Moves an item's anchors from those of its attributes towards the items that its users had before it.
 * `earlier` has those items for each of its latest users, and `events` counts them all.
 */
export function anchorsFrom(
  byAttributes: Anchors,
  earlier: readonly (readonly number[])[],
  events: number,
  popularity: Int32Array,
): Anchors {
  const shared = new Map<number, number>();
  for (const items of earlier)
    for (const item of items) shared.set(item, (shared.get(item) ?? 0) + items.length ** -0.5);
  const cosines = [...shared].map(([item, count]) => count ** 2 / (popularity[item] + ATTRIBUTE_EVENTS));
  const byEvents = strongest([...shared.keys()], cosines);
  const weights = new Map<number, number>();
  for (const [anchors, share] of [
    [byAttributes, ATTRIBUTE_EVENTS],
    [byEvents, events],
  ] as const)
    for (const [at, item] of anchors.items.entries())
      weights.set(item, (weights.get(item) ?? 0) + share * anchors.weights[at]);
  return strongest([...weights.keys()], [...weights.values()]);
}

function strongest(items: readonly number[], weights: readonly number[]): Anchors {
  const bar = Float64Array.from(weights).sort()[weights.length - MOST_ANCHORS] ?? 0;
  const kept = [...items.keys()]
    .filter((at) => weights[at] >= bar && weights[at] > 0)
    .sort((a, b) => weights[b] - weights[a] || items[a] - items[b])
    .slice(0, MOST_ANCHORS);
  const total = kept.reduce((sum, at) => sum + weights[at], 0);
  return { items: kept.map((at) => items[at]), weights: kept.map((at) => weights[at] / total) };
}
