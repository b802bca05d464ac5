import { countKeys } from "@matinee/core";
import { locate } from "../../data/corpus.ts";
import { historyOf } from "../../data/history.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { NormalEquations } from "../../maths/normal-equations.ts";
import type { Algorithm } from "../algorithm.ts";
import { predictHeldOut } from "../open.ts";
import { DRIFT_TERMS, type Drift, driftTerms, usualCountsOf } from "./drift.ts";
import type { BayesState } from "./state.ts";

/** Past this many ratings, a share of the users stands for all. */
const MOST_RATINGS = 2_000_000;
/** One user's errors go together, so all of them count for no more than this many. */
const MOST_PER_USER = 20;
/** The pull towards no drift is worth this many ratings. */
const PRIOR_RATINGS = 400;

/** Regresses a rough fit's errors on the terms of the drift, over the latest of the training rows. */
export async function weighDrift(
  algorithm: Algorithm<BayesState>,
  fitRoughly: (training: TrainingSet) => Promise<BayesState>,
  training: TrainingSet,
  seed: number,
): Promise<Drift | undefined> {
  const inner = training.someUsers(MOST_RATINGS).inner(seed, "future");
  if (!inner) return undefined;
  const state = await fitRoughly(inner.train);
  const predictions = predictHeldOut(algorithm, state, inner);
  const corpus = inner.train.corpus();
  const { users, items, ratings, userIds } = inner.heldOut;
  const [userAt, itemAt] = locate(corpus, inner.heldOut);
  const counts = countKeys(users, userIds.length);
  const usual = usualCountsOf(corpus);
  const termsByUser = Array.from(userAt, (user) =>
    user < 0 ? undefined : driftTerms(usual, state.biases, corpus, historyOf(corpus.history, user)),
  );
  const equations = new NormalEquations(DRIFT_TERMS);
  for (const [row, prediction] of predictions.entries()) {
    const [termsOf, item] = [termsByUser[users[row]], itemAt[items[row]]];
    const weight = MOST_PER_USER / (MOST_PER_USER + counts[users[row]]);
    if (termsOf && item >= 0) equations.add(termsOf(item, prediction), ratings[row] - prediction, weight);
  }
  return {
    weights: equations.solve(PRIOR_RATINGS * corpus.scale.unit ** 2),
    usual: usualCountsOf(training.corpus()),
  };
}
