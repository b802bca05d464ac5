import { labelled } from "@matinee/core";
import type { TrainingSet } from "../../data/training-set.ts";
import { ridgeBytes } from "../../maths/ridge.ts";
import type { Algorithm, FitContext, Trainer } from "../algorithm.ts";
import { fallbackBiases } from "../effects.ts";
import { EFFORT } from "../effort.ts";
import { ratingScorer } from "../predictor.ts";
import { CONSTANTS } from "./constants.ts";
import { usualCountsOf } from "./drift.ts";
import { forFactors } from "./neighbours.ts";
import { sample } from "./sample.ts";
import { type BayesOptions, type Schedule, scheduleFor } from "./schedule.ts";
import { BayesModel } from "./scorer.ts";
import { type BayesState, forPublic, isSound, schema, withoutUsers } from "./state.ts";
import { weighDrift } from "./weigh-drift.ts";
import { weighNeighbours } from "./weigh-neighbours.ts";

const ROUGH = { factors: 30, sweeps: 40, stretches: 4 };

/**
 * Bayesian factorisation by Gibbs sampling, after Salakhutdinov and Mnih (2008) and the timeSVD++ flipped model of
 * Rendle, Zhang and Koren (2019):
 *
 *     z[u, i] ~ Normal(b[u] + b[i] + P[u] . Q[i] + bursts,  1 / (tau tau[u] tau[i]))
 *     rating  = the level whose interval, between user u's cutpoints, holds z[u, i]
 *     P[u]    ~ Normal(m + sum of Y[j] over the items that u rated / sqrt(their number),  1 / lambda)
 *     Q[i]    ~ the same over the users who rated i, plus terms for i's genres and release year
 *
 * Any other attributes of a user or an item add terms to its prior mean too. `Neighbours` and `Drift` move the rating.
 *
 * Every precision is learnt, factor by factor, so there is nothing to tune.
 */
export const bayes: Algorithm<BayesState> = {
  schema,

  isSound,
  withoutUsers,
  forPublic,
  open: (state, corpus, arena) => ratingScorer(new BayesModel(state, corpus, arena), corpus),
  // A new user's chain holds their items' factors, deviations and columns, in rows that may be wider.
  workspace: ({ items }) => 4 * ridgeBytes(items),
};

export function bayesTrainer(): Trainer<BayesOptions, BayesState> {
  return {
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
      neighbours: {
        type: "boolean",
        help: "Moves each prediction by the user's ratings of similar items; off at effort=fast",
      },
      drift: {
        type: "boolean",
        help: "Learns how later ratings stray from earlier ones; on when the goal is future, except at effort=fast",
      },
    },

    guarded: true,
    quicker: (options) => ({
      ...options,
      sweeps: Math.ceil((options.sweeps as number) / 8),
      stretches: 1,
      neighbours: false,
      drift: false,
    }),
    async fit(training, options, context) {
      const schedule = scheduleFor(training, options, context.goal);
      const rough = {
        ...schedule,
        factors: Math.min(schedule.factors, ROUGH.factors),
        sweeps: Math.min(schedule.sweeps, ROUGH.sweeps),
        stretches: ROUGH.stretches,
      };
      const fitRoughly = async (some: TrainingSet): Promise<BayesState> =>
        (await fitSchedule(some, rough, labelled(context, "A rough fit"))).state;
      const weighed = schedule.neighbours ? await weighNeighbours(bayes, fitRoughly, training, context) : undefined;
      const neighbours = weighed && forFactors(weighed, schedule.factors, usualCountsOf(training.corpus()).item);
      const drift = schedule.drift ? await weighDrift(bayes, fitRoughly, training, context.seed) : undefined;
      const { state, curve } = await fitSchedule(training, schedule, context);
      return { state: { ...state, neighbours, drift }, chosen: schedule, diagnostics: { curve } };
    },
  };
}

async function fitSchedule(
  training: TrainingSet,
  schedule: Schedule,
  context: FitContext,
): Promise<{ state: BayesState; curve: number[] }> {
  const biases = fallbackBiases(training);
  const { posterior, curve } = await sample(training, biases, schedule, context);
  return { state: { ...posterior, biases, constants: CONSTANTS }, curve };
}
