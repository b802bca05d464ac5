import type { Algorithm, Trainer } from "../algorithm.ts";
import { areSoundBiases, type Biases, biasesSchema, biasesWithout, publicBiases } from "../biases.ts";
import { ratingScorer } from "../predictor.ts";
import { type BaselineOptions, fitBaseline } from "../ridge-biases.ts";

/**
 * rating = mean + b[u] + b[i], by ridge regression in alternating steps until they settle (Koren 2010, section 2.1).
 * Each side's lambda is the noise variance over the variance of its biases, learnt along the way by empirical Bayes.
 */
export const baseline: Algorithm<Biases> = {
  schema: biasesSchema,
  isSound: areSoundBiases,
  withoutUsers: biasesWithout,
  forPublic: publicBiases,
  open: (biases, corpus) => ratingScorer({ biases }, corpus),
};

export function baselineTrainer(): Trainer<BaselineOptions, Biases> {
  return {
    summary: "User and item biases, iterated to convergence",
    options: {
      userLambda: {
        type: "number",
        min: 0,
        max: 1e6,
        search: [0.3, 50],
        help: "Shrinks user biases; learnt by default",
      },
      itemLambda: {
        type: "number",
        min: 0,
        max: 1e6,
        search: [0.3, 50],
        help: "Shrinks item biases; learnt by default",
      },
    },
    async fit(training, options) {
      const { itemLambda, ...state } = fitBaseline(training, options);
      return { state, chosen: { userLambda: state.userLambda, itemLambda } };
    },
  };
}
