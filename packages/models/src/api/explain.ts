import { asWritten } from "@matinee/core";
import type { RatingPredictor } from "../algorithms/scorer.ts";
import { type Corpus, titleOf } from "../data/corpus.ts";
import { selectEvents, type UserHistory } from "../data/history.ts";
import { isEmpty, type Query } from "../data/query.ts";
import type { Serving } from "./serving.ts";

export interface Influence {
  readonly item: string;
  readonly title: string;
  /** Missing where the data had no ratings. */
  readonly rating?: number;
  /**
   * From a model made for lists, how far the item's score falls without this one in the history. From any other, roughly
   * how many rating points the prediction owes to this rating being what it is, and not the expected one.
   */
  readonly effect: number;
}

export interface Explanation {
  /** What a list is ordered by, from a model made for lists. */
  readonly score?: number;
  /** Missing where the data had no ratings. */
  readonly prediction?: number;
  /** These add up to the prediction. */
  readonly parts?: {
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
  /** The user's ratings or events that weigh most, for models that can say. */
  readonly influences: readonly Influence[];
}

const MOST_INFLUENCES = 5;

/** Of a long history, only so many items are tried: those most like the item, and the latest. */
const [MOST_SIMILAR_TRIED, MOST_LATEST_TRIED] = [30, 5];

export function explain(serving: Serving, query: Query, item: number, time: number): Explanation {
  const { predictor, corpus } = serving;
  const rated = predictor && explainRating(predictor, corpus, query, item, time);
  if (!serving.ranking || item < 0) return rated ?? { influences: [] };
  const history = query.history();
  const scoreWith = (events: UserHistory): number =>
    serving.scoreOf({ ...query, user: -1, history: () => events }, item, time);
  const own = Array.from(history.items);
  const likeness = own.length > MOST_SIMILAR_TRIED ? serving.similarities(item) : undefined;
  const alike = [...new Set(own)]
    .sort((a, b) => (likeness ? likeness[b] - likeness[a] : 0))
    .slice(0, MOST_SIMILAR_TRIED);
  const whole = scoreWith(history);
  const influences = [
    ...new Set([...alike, ...own.slice(-MOST_LATEST_TRIED), ...own.filter((met) => met === item)]),
  ].map(
    (met): Influence => ({
      item: corpus.items.ids[met],
      title: titleOf(corpus.items, met),
      ...(corpus.feedback === "ratings" && { rating: asWritten(history.ratings[own.lastIndexOf(met)]) }),
      effect:
        whole -
        scoreWith(
          selectEvents(
            history,
            [...own.keys()].filter((at) => own[at] !== met),
          ),
        ),
    }),
  );
  const behind = influences.filter(({ effect }) => effect > 0).sort((a, b) => b.effect - a.effect);
  return { score: serving.scoreOf(query, item, time), ...rated, influences: behind.slice(0, MOST_INFLUENCES) };
}

function explainRating(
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
