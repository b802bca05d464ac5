import * as v from "valibot";
import type { Corpus } from "../../data/corpus.ts";
import type { Factors } from "../../data/factors.ts";
import { type Query, withFittedItems } from "../../data/query.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import type { Arena } from "../../runtime/arena.ts";
import type { Algorithm, FitContext, Trainable } from "../algorithm.ts";
import { type BaselineShare, baselineShareSchema } from "../fitted-model.ts";
import { guard, withBaseline } from "../guard.ts";
import type { RatingPredictor } from "../scorer.ts";

/** The rating model that `auto` has on rated data. */
export interface Ratings {
  readonly state: unknown;
  readonly baseline?: BaselineShare;
}

export function ratingsSchema(algorithm: () => Algorithm): v.GenericSchema<unknown, Ratings> {
  return v.object({ state: v.lazy(() => algorithm().schema), baseline: v.optional(baselineShareSchema) });
}

/** Also gives the options that it chose, so that inner splits need not choose again. */
export async function fitRatings(
  algorithm: Trainable,
  training: TrainingSet,
  options: object,
  context: FitContext,
): Promise<Ratings & { chosen: object }> {
  const { state, chosen } = await algorithm.fit(training, options, context);
  const all = { ...options, ...chosen };
  return { state, chosen: all, baseline: await guard(algorithm, all, training, context) };
}

/** Every user is folded in from their history, as someone new would be. */
export function openRatings(
  algorithm: Algorithm,
  { state, baseline }: Ratings,
  corpus: Corpus,
  arena: Arena,
): { factors: Factors; predictor: RatingPredictor } {
  const scorer = algorithm.open(state, corpus, arena);
  const predictor = (baseline ? withBaseline(scorer, baseline, corpus, arena) : scorer).ratings as RatingPredictor;
  const factors = scorer.factors as Factors;
  const newUsers = new WeakMap<Query, Query>();
  const asNewUser = (query: Query): Query => {
    if (query.user < 0) return withFittedItems(query, corpus.itemCount);
    if (!newUsers.has(query)) newUsers.set(query, { ...query, user: -1 });
    return newUsers.get(query) as Query;
  };
  return {
    factors: { ...factors, vectorOf: (query) => factors.vectorOf(asNewUser(query)) },
    predictor: {
      model: predictor.model,
      clip: (rating) => predictor.clip(rating),
      biasOf: (query) => predictor.biasOf(asNewUser(query)),
      profileOf: (query) => predictor.profileOf(asNewUser(query)),
      predict: (query, item, time) => predictor.predict(asNewUser(query), item, time),
      interval: () => undefined,
    },
  };
}
