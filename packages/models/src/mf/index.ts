import { labelled } from "@matinee/core";
import { areSoundBiases } from "../biases.ts";
import { fallbackBiases } from "../capstone/effects.ts";
import { corpusOf } from "../corpus.ts";
import type { FitContext, ModelDefinition } from "../definition.ts";
import { EFFORT } from "../effort.ts";
import { isSoundPair } from "../factors/factor-pair.ts";
import { areFinite } from "../file/soundness.ts";
import { predictAll } from "../serve/batch.ts";
import { Engine } from "../serve/engine.ts";
import type { TrainingSet } from "../training-set.ts";
import { descend } from "./descend.ts";
import { type MfOptions, type Recipe, recipeFor } from "./recipe.ts";
import { MfScorer, type MfState } from "./scorer.ts";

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
export const mf: ModelDefinition<MfOptions, MfState> = {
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

  async fit(training, options, context) {
    const usual = recipeFor(training, options);
    const checked = options.penalty === undefined && training.data.ratings.length <= MOST_TO_CHECK;
    const recipe = checked ? await withSafePenalty(usual, training, context) : usual;
    const { state, curve } = await fitRecipe(recipe, training, context);
    const { factors, epochs, rate, penalty } = recipe;
    return { state, chosen: { factors, epochs, rate, penalty }, diagnostics: { curve } };
  },

  isSound: (state, corpus) =>
    areSoundBiases(state.biases, corpus) &&
    isSoundPair(state, corpus, state.recipe.factors) &&
    areFinite(state.recipe.penalty, state.recipe.smallness),

  open: (state, corpus) => new MfScorer(state, corpus),
};

async function fitRecipe(
  recipe: Recipe,
  training: TrainingSet,
  context: FitContext,
): Promise<{ state: MfState; curve: number[] }> {
  const { factors, penalty, smallness } = recipe;
  const biases = fallbackBiases(training);
  const { users, items, curve } = await descend(training, biases, recipe, context);
  return { state: { biases, users, items, recipe: { factors, penalty, smallness } }, curve };
}

/** Doubles the penalty for as long as that helps on an inner split. */
async function withSafePenalty(usual: Recipe, training: TrainingSet, context: FitContext): Promise<Recipe> {
  const inner = training.inner(context.seed);
  let best = { recipe: usual, loss: Infinity };
  for (let doublings = 0; inner && doublings <= MOST_DOUBLINGS; doublings++) {
    const recipe = { ...usual, penalty: usual.penalty * 2 ** doublings };
    const { state } = await fitRecipe(recipe, inner.train, labelled(context, "Choosing the penalty"));
    const predictions = predictAll(new Engine(mf, state, corpusOf(inner.train)), inner.heldOut);
    const loss = inner.heldOut.ratings.reduce((total, rating, row) => total + (rating - predictions[row]) ** 2, 0);
    if (loss >= best.loss) break;
    best = { recipe, loss };
  }
  return best.recipe;
}
