import { checkDataset, type Dataset, feedbackOf, latestOfEachPair, seedOf } from "@matinee/core";
import { type FoldOptions, foldCountOf } from "@matinee/split";
import { UserBootstrap } from "../metrics/bootstrap.ts";
import { planLists } from "../metrics/list-plan.ts";
import type { CrossValidation } from "../results/schema.ts";
import { execute, scoredOrThrow, type TrialOptions } from "./executor.ts";
import { byName, TrialInputs } from "./inputs.ts";
import type { Learner } from "./learner.ts";
import { compareRuns, pool } from "./reduce.ts";
import type { Trial } from "./trial.ts";

/** Scores each learner on the same folds; 5 by default. */
export async function crossValidate(
  source: Dataset,
  learners: readonly Learner[],
  options: TrialOptions & FoldOptions = {},
): Promise<CrossValidation> {
  const checked = checkDataset(source);
  const data = feedbackOf(checked) === "ratings" ? latestOfEachPair(checked) : checked;
  const seed = seedOf(options);
  const folds = foldCountOf(options);
  const lists = options.ranking && planLists(options.ranking);
  // Fold by fold, so that each is made once.
  const trials = Array.from({ length: folds }, (_, fold) =>
    learners.map(
      ({ name }): Trial => ({ model: { name }, split: { fold, folds }, seed, measure: { lists, depth: "users" } }),
    ),
  ).flat();
  const scored = await execute(trials, new TrialInputs(data, byName(learners)), options, scoredOrThrow);

  const runs = learners.map(({ name }) => ({ name, trials: scored.filter((_, at) => trials[at].model.name === name) }));
  const bootstrap = new UserBootstrap(data, options);
  return {
    models: runs.map((run) => ({
      name: run.name,
      ...pool(run, bootstrap),
      folds: run.trials.map(({ result }) => result),
    })),
    ...compareRuns(runs, bootstrap, lists),
  };
}
