import type { Corpus } from "../data/corpus.ts";
import type { Arena } from "../runtime/arena.ts";
import type { Biases } from "./biases.ts";
import { ratingScorer } from "./predictor.ts";
import type { RatingPredictor, RatingScorer } from "./scorer.ts";

export interface Mixture {
  readonly intercept: number;
  readonly weights: readonly number[];
  /** For the fallback. */
  readonly biases: Biases;
}

/**
 * rating = intercept + sum of weight[m] * member m's prediction
 *
 * A `lead` gives the intervals, what is similar and why. Without one, the heaviest member gives all but intervals.
 */
export function mixtureScorer(
  { intercept, weights, biases }: Mixture,
  members: readonly RatingScorer[],
  corpus: Corpus,
  arena: Arena,
  lead?: RatingPredictor,
): RatingScorer {
  const own = arena.floats(corpus.itemCount);
  const { model } = lead ?? members[weights.indexOf(Math.max(...weights))].ratings;
  const leadWeight = lead ? weights[members.findIndex(({ ratings }) => ratings === lead)] : 1;
  return ratingScorer(
    {
      biases,
      hasIntervals: lead?.model.hasIntervals,
      profileOf: (query) => ({
        predict: (item, time) =>
          members.reduce(
            (total, { ratings }, at) => total + weights[at] * ratings.predict(query, item, time),
            intercept,
          ),
        interval: lead?.profileOf(query).interval,
        scoreItems(into) {
          into.fill(intercept);
          members.forEach((member, at) => {
            member.scoreItems(query, Number.NaN, own);
            for (let item = 0; item < into.length; item++) into[item] += weights[at] * own[item];
          });
        },
      }),
      similarities: model.similarities?.bind(model),
      ratingWeights: (query, item) =>
        Array.from(model.ratingWeights?.(query, item) ?? [], (weight) => leadWeight * weight),
    },
    corpus,
  );
}
