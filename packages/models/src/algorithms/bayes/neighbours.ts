import * as v from "valibot";
import type { UserHistory } from "../../data/history.ts";
import type { FactorPair } from "../../maths/factor-pair.ts";
import { ints, real } from "../../maths/soundness.ts";

/** How much each term counts, and the weight of the 0 that each is shrunk towards. */
export interface NeighbourTerms {
  readonly alike: { readonly weight: number; readonly damping: number };
  /** A rating that is `seconds` away counts half. */
  readonly nearby: { readonly weight: number; readonly damping: number; readonly seconds: number };
  /** `byItem` is from `seriesOf`. */
  readonly series?: { readonly weight: number; readonly damping: number; readonly byItem: Int32Array };
}

export const neighbourTermsSchema: v.GenericSchema<unknown, NeighbourTerms> = v.object({
  alike: v.object({ weight: real, damping: real }),
  nearby: v.object({ weight: real, damping: real, seconds: real }),
  series: v.optional(v.object({ weight: real, damping: real, byItem: ints })),
});

export function neighbourTerms([alike, nearby, series]: readonly number[], byItem: Int32Array): NeighbourTerms {
  return {
    alike: { weight: alike, damping: 0.3 },
    nearby: { weight: nearby, damping: 0.4, seconds: 20 },
    series: series > 0 ? { weight: series, damping: 0.25, byItem } : undefined,
  };
}

/** The constants above suit up to this many factors. */
const USUAL_FACTORS = 62;
/** Factors that the items have fewer ratings for stay near their prior, and hardly change a cosine. */
const RATINGS_PER_FACTOR = 3;

/** With more factors, cosines are smaller, so they need less damping, and the factors leave less for the terms to add. */
export function forFactors(
  { alike, nearby, series }: NeighbourTerms,
  factors: number,
  ratingsPerItem: number,
): NeighbourTerms {
  const ratio = Math.min(1, USUAL_FACTORS / Math.min(factors, ratingsPerItem / RATINGS_PER_FACTOR));
  return {
    alike: { weight: alike.weight * Math.sqrt(ratio), damping: alike.damping * ratio ** 2 },
    nearby,
    series: series && { ...series, weight: series.weight * Math.sqrt(ratio) },
  };
}

export type Predict = (item: number, time: number) => number;

/**
 * A few factors can't hold that someone loves one series, or has just given four stars to a page of comedies. So, after
 * Paterek (2007), a prediction is moved by the user's own ratings j, with c the cosine of j's factors and the item's:
 *
 *     alike  = the mean of (rating[j] - prediction[j]), weighted by c^8
 *     nearby = the mean of (rating[j] - prediction),    weighted by c^3 / (1 + the time between them / seconds)
 *     series = the mean of (rating[j] - prediction[j]), weighted by c^2, over the item's own series
 */
export class Neighbours {
  private readonly pair: FactorPair;
  private readonly terms: NeighbourTerms;
  /** Of the history in `loaded`. */
  private readonly items: Int32Array;
  private readonly residuals: Float32Array;
  private loaded?: UserHistory | number;

  constructor(pair: FactorPair, terms: NeighbourTerms) {
    this.pair = pair;
    this.terms = terms;
    this.items = pair.arena.ints(pair.items.count);
    this.residuals = new Float32Array(pair.items.count);
  }

  /** `predict`, with every term. `user` is a fitted row, or -1. */
  added(predict: Predict, user: number, historyOf: () => UserHistory): Predict {
    const { items, residuals, pair } = this;
    const { alike, nearby, series } = this.terms;
    return (item, time) => {
      const history = historyOf();
      const { ratings, times } = history;
      // Only a history with repeats can be longer.
      const count = Math.min(ratings.length, items.length);
      const key = user < 0 ? history : user;
      for (let at = 0; this.loaded !== key && at < count; at++) {
        items[at] = history.items[at];
        residuals[at] = ratings[at] - predict(items[at], times ? times[at] : Number.NaN);
      }
      this.loaded = key;
      const plain = predict(item, time);
      const cosines = pair.cosinesAt(item, items, count);
      const isTimed = times !== undefined && !Number.isNaN(time);
      let [alikeSum, alikeWeight, nearbySum, nearbyWeight] = [0, alike.damping, 0, nearby.damping];
      const own = series?.byItem[item] ?? -1;
      let [seriesSum, seriesWeight] = [0, series?.damping ?? 1];
      for (let at = 0; at < count; at++) {
        const cosine = items[at] === item ? 0 : (cosines[at] + Math.abs(cosines[at])) / 2;
        const square = cosine * cosine;
        const eighth = square * square * (square * square);
        alikeSum += eighth * residuals[at];
        alikeWeight += eighth;
        if (own >= 0 && series?.byItem[items[at]] === own) {
          seriesSum += square * residuals[at];
          seriesWeight += square;
        }
        if (!isTimed) continue;
        const closeness = (square * cosine * nearby.seconds) / (nearby.seconds + Math.abs(times[at] - time)) || 0;
        nearbySum += closeness * (ratings[at] - plain);
        nearbyWeight += closeness;
      }
      return (
        plain +
        (alike.weight * alikeSum) / alikeWeight +
        (nearby.weight * nearbySum) / nearbyWeight +
        ((series?.weight ?? 0) * seriesSum) / seriesWeight
      );
    };
  }
}
