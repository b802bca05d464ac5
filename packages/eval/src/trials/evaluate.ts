// Scoring on one split.

import { type JobOptions, seedOf } from "@matinee/core";
import type { Split } from "@matinee/split";
import { planLists, type RankingOptions } from "../metrics/list-plan.ts";
import type { Predictor } from "../metrics/predictor.ts";
import { checkScored, rankingsOf } from "../metrics/ranking.ts";
import type { Comparison, Ranking, TrialResult } from "../results/scores.ts";
import { execute, scoredOrThrow, type TrialOptions } from "./executor.ts";
import { byName, TrialInputs } from "./inputs.ts";
import type { Learner } from "./learner.ts";
import { compareRuns } from "./reduce.ts";
import { Stage } from "./stage.ts";
import type { Diagnostics, Scored, Trial } from "./trial.ts";

/** A journal can't tell one given split from another, so these calls take none. */
export type SplitOptions = Omit<TrialOptions, "journal">;

export interface Compared extends Comparison {
  models: ({ name: string } & TrialResult & Diagnostics)[];
}

/** Fits on one side of a split and scores on the other. */
export async function evaluate(learner: Learner, split: Split, options: SplitOptions = {}): Promise<TrialResult> {
  const [{ result }] = (await runOn(split, [learner], "users", options)).scored;
  if (result.ranking) checkScored(result.ranking);
  return result;
}

/** The same for several learners, with where their errors fall, and the paired differences between them. */
export async function compare(
  learners: readonly Learner[],
  split: Split,
  options: SplitOptions = {},
): Promise<Compared> {
  const { trials, inputs, scored } = await runOn(split, learners, "diagnostics", options);
  const runs = learners.map(({ name }, at) => ({ name, trials: [scored[at]] }));
  return {
    models: learners.map(({ name }, at) => ({ name, ...scored[at].result, ...scored[at].diagnostics })),
    ...compareRuns(runs, inputs.stageOf(trials[0]).bootstrap(), trials[0].measure.lists),
  };
}

/**
 * Scores a fitted model's top-k lists, drawn from all the items that a user has not met in training. A predictor with no
 * `recommend` has its items ranked by `predict`.
 */
export async function rank(
  predictor: Predictor,
  split: Split,
  options: RankingOptions & JobOptions & { readonly k?: number; readonly seed?: number } = {},
): Promise<Ranking> {
  const plan = planLists(options);
  const stage = new Stage(split, { seed: seedOf(options), repeats: plan.rule.repeats });
  const [ranking] = rankingsOf([await stage.listScorer(plan).score(predictor, options)], stage.bootstrap());
  checkScored(ranking);
  return ranking;
}

async function runOn(
  split: Split,
  learners: readonly Learner[],
  depth: Trial["measure"]["depth"],
  options: SplitOptions,
): Promise<{ trials: Trial[]; inputs: TrialInputs; scored: Scored[] }> {
  const seed = seedOf(options);
  const measure = { lists: options.ranking && planLists(options.ranking), depth };
  const trials = learners.map(({ name }) => ({ model: { name }, split: { given: 0 }, seed, measure }));
  const inputs = new TrialInputs([split], byName(learners));
  return { trials, inputs, scored: await execute(trials, inputs, { ...options, journal: undefined }, scoredOrThrow) };
}
