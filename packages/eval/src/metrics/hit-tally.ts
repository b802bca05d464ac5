import { LIST_METRICS, type ListMetric } from "../results/scores.ts";
import type { List } from "./predictor.ts";
import type { Relevance } from "./relevance.ts";

/** Takes each user's list once, and notes its metrics at every length. */
export class HitTally {
  readonly metrics: Record<ListMetric, Float64Array>[];
  /** The highest place, from 0, that each item has in any list. */
  readonly firstPlace: Float64Array;
  private readonly relevance: Relevance;
  private readonly itemIndex: ReadonlyMap<string, number>;
  private readonly ks: readonly number[];
  private readonly novelty: (item?: number) => number;
  /** For each item, the last user to whom it is relevant, and the last in whose list it stood. */
  private readonly wantedBy: Int32Array;
  private readonly listedFor: Int32Array;
  /** `idealGain[n]` is the gain of n hits at the top. */
  private readonly idealGain: Float64Array;

  constructor(
    relevance: Relevance,
    itemIndex: ReadonlyMap<string, number>,
    ks: readonly number[],
    novelty: (item?: number) => number,
  ) {
    const items = relevance.itemIds.length;
    const byUser = (): Float64Array => new Float64Array(relevance.starts.length - 1);
    this.metrics = ks.map(
      () => Object.fromEntries(LIST_METRICS.map((metric) => [metric, byUser()])) as Record<ListMetric, Float64Array>,
    );
    this.novelty = novelty;
    this.firstPlace = new Float64Array(items).fill(Infinity);
    this.relevance = relevance;
    this.itemIndex = itemIndex;
    this.ks = ks;
    this.wantedBy = new Int32Array(items).fill(-1);
    this.listedFor = new Int32Array(items).fill(-1);
    this.idealGain = new Float64Array(Math.min(items, Math.max(...ks)) + 1);
    for (let n = 1; n < this.idealGain.length; n++) this.idealGain[n] = this.idealGain[n - 1] + gainAt(n - 1);
  }

  add(user: number, list: List): void {
    const { wantedBy, listedFor, firstPlace } = this;
    const { starts, items } = this.relevance;
    for (let at = starts[user]; at < starts[user + 1]; at++) wantedBy[items[at]] = user;
    let place = 0;
    let hits = 0;
    let novelty = 0;
    for (const entry of list) {
      const item = this.itemIndex.get(String(entry.item));
      if (item !== undefined) {
        // An item listed again earns nothing, and takes no place.
        if (listedFor[item] === user) continue;
        listedFor[item] = user;
        firstPlace[item] = Math.min(firstPlace[item], place);
        if (wantedBy[item] === user) this.hit(user, place, ++hits);
      }
      place++;
      novelty += this.novelty(item);
      for (let at = 0; at < this.ks.length; at++) {
        if (place <= this.ks[at]) this.metrics[at].novelty[user] = novelty / place;
      }
    }
  }

  /** `hits` counts those so far, this one included. */
  private hit(user: number, place: number, hits: number): void {
    const wanted = this.relevance.starts[user + 1] - this.relevance.starts[user];
    this.ks.forEach((k, at) => {
      if (place >= k) return;
      const { precision, recall, ndcg, hitRate, mrr, map } = this.metrics[at];
      precision[user] += 1 / k;
      recall[user] += 1 / wanted;
      ndcg[user] += gainAt(place) / this.idealGain[Math.min(k, wanted)];
      hitRate[user] = 1;
      if (hits === 1) mrr[user] = 1 / (place + 1);
      map[user] += hits / (place + 1) / Math.min(k, wanted);
    });
  }
}

function gainAt(place: number): number {
  return 1 / Math.log2(place + 2);
}
