import { asWritten } from "@matinee/core";
import type { RatingPredictor } from "../algorithms/scorer.ts";
import { type Corpus, titleOf } from "../data/corpus.ts";
import { isEmpty, type Query } from "../data/query.ts";

export interface Influence {
  readonly item: string;
  readonly title: string;
  readonly rating: number;
  /** Roughly how many rating points the prediction owes to this rating being what it is, and not the expected one. */
  readonly effect: number;
}

export interface Explanation {
  readonly prediction: number;
  /** These add up to the prediction. */
  readonly parts: {
    readonly mean: number;
    readonly movie: number;
    readonly user: number;
    /** For models with an age effect. */
    readonly age: number;
    /** All that the model adds for this user and this item together. */
    readonly taste: number;
    /** What the given time adds. */
    readonly time: number;
    /** What keeps the prediction on the rating scale. */
    readonly clipping: number;
  };
  /** The user's ratings that weigh most, for models that can say. */
  readonly influences: readonly Influence[];
}

const MOST_INFLUENCES = 5;

export function explain(
  predictor: RatingPredictor,
  corpus: Corpus,
  query: Query,
  item: number,
  time: number,
): Explanation {
  const { biases } = predictor.model;
  const userBias = predictor.biasOf(query);
  const prediction = predictor.predict(query, item, time);
  const age = item < 0 ? 0 : (predictor.model.ageEffect?.(item) ?? 0);
  const itemBias = item < 0 ? 0 : biases.item[item];
  const plain = biases.mean + userBias + itemBias;
  const [timeless, timed] = [Number.NaN, time].map((at) =>
    item < 0 ? plain : predictor.profileOf(query).predict(item, at),
  );
  return {
    prediction,
    parts: {
      mean: biases.mean,
      movie: itemBias - age,
      user: userBias,
      age,
      taste: timeless - plain,
      time: timed - timeless,
      clipping: prediction - timed,
    },
    influences: item < 0 || isEmpty(query) ? [] : influencesOn(predictor, corpus, query, item),
  };
}

function influencesOn(predictor: RatingPredictor, corpus: Corpus, query: Query, item: number): Influence[] {
  const own = query.history();
  const userBias = predictor.biasOf(query);
  const { mean, item: itemBiases } = predictor.model.biases;
  return Array.from(predictor.model.ratingWeights?.(query, item) ?? [], (weight, at): Influence => {
    const rated = own.items[at];
    const surprise = own.ratings[at] - (mean + userBias + itemBiases[rated]);
    return {
      item: corpus.items.ids[rated],
      title: titleOf(corpus.items, rated),
      rating: asWritten(own.ratings[at]),
      effect: weight * surprise,
    };
  })
    .filter(({ effect }) => effect !== 0)
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
    .slice(0, MOST_INFLUENCES);
}
