import { labelled } from "@matinee/core";
import * as v from "valibot";
import { noVectors } from "../../data/public-items.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { embeddingSchema } from "../../maths/embedding.ts";
import { isSoundPair } from "../../maths/factor-pair.ts";
import { embeddingWithout } from "../../maths/removal.ts";
import { ridgeBytes } from "../../maths/ridge.ts";
import { count, real } from "../../maths/soundness.ts";
import type { Algorithm, FitContext, Trainer } from "../algorithm.ts";
import { areSoundBiases, biasesSchema, biasesWithout, publicBiases } from "../biases.ts";
import { fallbackBiases } from "../effects.ts";
import { EFFORT } from "../effort.ts";
import { predictHeldOut } from "../open.ts";
import { descend } from "./descend.ts";
import { type MfOptions, penaltiesFor, type Schedule, SMALL, scheduleFor } from "./schedule.ts";
import { type MfState, openMf } from "./scorer.ts";

/** Up to this many ratings, a few more fits take a moment, and guard against data with little taste in it. */
const MOST_TO_CHECK = 500_000;
const MOST_DOUBLINGS = 4;

/**
 * Biased matrix factorisation (Koren, Bell and Volinsky 2009):
 *
 *     rating = mean + b[u] + b[i] + P[u] . Q[i]
 *
 * It minimises squared error plus L2 penalties by stochastic gradient descent. Threads work on cells of a grid that
 * share no user or item (Gemulla et al. 2011), so they need no locks and cannot affect the result.
 */
export const mf: Algorithm<MfState> = {
  schema: v.object({
    biases: biasesSchema,
    users: embeddingSchema,
    items: embeddingSchema,
    factors: count,
    userPenalties: v.object({ scale: real, weight: real, power: real, prior: real, bias: real }),
  }),

  isSound: (state, corpus) => areSoundBiases(state.biases, corpus) && isSoundPair(state, corpus, state.factors),
  open: openMf,
  withoutUsers: (state, users) => ({
    ...state,
    biases: biasesWithout(state.biases, users),
    users: embeddingWithout(state.users, users),
  }),
  forPublic: (state, items) => ({
    ...state,
    biases: publicBiases(state.biases, items),
    users: noVectors(state.users),
    items: items.selectVectors(state.items),
  }),
  workspace: ({ items }) => ridgeBytes(items),
};

export function mfTrainer(): Trainer<MfOptions, MfState> {
  return {
    summary: "Matrix factorisation by stochastic gradient descent",
    options: {
      effort: EFFORT,
      factors: { type: "integer", min: 1, max: 1024, search: [8, 256], help: "Latent factors" },
      epochs: { type: "integer", min: 1, max: 10_000, search: [8, 80], help: "Passes over the ratings" },
      rate: {
        type: "number",
        min: 1e-6,
        max: 100,
        search: [0.01, 0.1],
        help: "The first learning rate, on standardised ratings",
      },
      penalty: { type: "number", min: 0, max: 1000, search: [0.5, 2], help: "Multiplies the L2 penalties" },
    },

    guarded: true,
    async fit(training, options, context) {
      const usual = scheduleFor(training, options);
      const checked = options.penalty === undefined && training.data.ratings.length <= MOST_TO_CHECK;
      const schedule = checked ? await withSafePenalty(usual, training, context) : usual;
      const { state, curve } = await fitSchedule(schedule, training, context);
      const { factors, epochs, rate, penalty } = schedule;
      return { state, chosen: { factors, epochs, rate, penalty }, diagnostics: { curve } };
    },
  };
}

async function fitSchedule(
  schedule: Schedule,
  training: TrainingSet,
  context: FitContext,
): Promise<{ state: MfState; curve: number[] }> {
  const biases = fallbackBiases(training);
  const { users, items, curve } = await descend(training, biases, schedule, context);
  return {
    state: { biases, users, items, factors: schedule.factors, userPenalties: penaltiesFor(schedule, "user") },
    curve,
  };
}

/** Doubles the penalty for as long as that helps on inner splits. Failing that, small data tries halving it. */
async function withSafePenalty(usual: Schedule, training: TrainingSet, context: FitContext): Promise<Schedule> {
  const splits = [...training.innerSplits(context.seed)];
  const lossOf = async (schedule: Schedule): Promise<number> => {
    let loss = 0;
    for (const inner of splits) {
      const { state } = await fitSchedule(schedule, inner.train, labelled(context, "Choosing the penalty"));
      const predictions = predictHeldOut(mf, state, inner);
      loss += inner.heldOut.ratings.reduce((total, rating, row) => total + (rating - predictions[row]) ** 2, 0);
    }
    return loss;
  };
  let best = { schedule: usual, loss: await lossOf(usual) };
  for (const factor of training.data.ratings.length < SMALL ? [2, 0.5] : [2]) {
    for (let step = 0; step < MOST_DOUBLINGS; step++) {
      const schedule = { ...usual, penalty: factor * best.schedule.penalty };
      const loss = await lossOf(schedule);
      if (loss >= best.loss) break;
      best = { schedule, loss };
    }
    if (best.schedule !== usual) break;
  }
  return best.schedule;
}
