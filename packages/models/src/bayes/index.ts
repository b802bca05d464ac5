import { fallbackBiases } from "../capstone/effects.ts";
import type { ModelDefinition } from "../definition.ts";
import { EFFORT } from "../effort.ts";
import { sample } from "./sample.ts";
import { type BayesOptions, scheduleFor } from "./schedule.ts";
import { BayesScorer, type BayesState } from "./scorer.ts";
import { isSound } from "./soundness.ts";

/**
 * Bayesian factorisation by Gibbs sampling, after Salakhutdinov and Mnih (2008) and the timeSVD++ flipped model of
 * Rendle, Zhang and Koren (2019):
 *
 *     z[u, i] ~ Normal(b[u] + b[i] + P[u] . Q[i] + bursts,  1 / (tau tau[u] tau[i]))
 *     rating  = the level whose interval, between user u's cutpoints, holds z[u, i]
 *     P[u]    ~ Normal(m + sum of Y[j] over the items that u rated / sqrt(their number),  1 / lambda)
 *     Q[i]    ~ the same over the users who rated i, plus terms for i's genres and release year
 *
 * Every precision is learnt, factor by factor, so there is nothing to tune.
 */
export const bayes: ModelDefinition<BayesOptions, BayesState> = {
  summary: "Bayesian factorisation by Gibbs sampling; the most accurate, with intervals",
  options: {
    effort: EFFORT,
    factors: { type: "integer", min: 1, max: 1022, search: [14, 126], help: "Latent factors" },
    sweeps: { type: "integer", min: 1, max: 100_000, help: "Gibbs sweeps, of which the first tenth is discarded" },
    stretches: {
      type: "integer",
      min: 1,
      max: 64,
      help: "Averages of the chain to keep; each adds to the model's size",
    },
    likelihood: {
      type: "choice",
      choices: ["ordinal", "normal"],
      help: "Ordinal by default, for up to 21 distinct ratings",
    },
    bursts: { type: "boolean", help: "Biases for ratings made close together; on where there are times" },
  },

  async fit(training, options, context) {
    const schedule = scheduleFor(training, options);
    const biases = fallbackBiases(training);
    const { posterior, curve } = await sample(training, biases, schedule, context);
    return { state: { ...posterior, biases }, chosen: schedule, diagnostics: { curve } };
  },

  isSound,
  open: (state, corpus) => new BayesScorer(state, corpus),
};
