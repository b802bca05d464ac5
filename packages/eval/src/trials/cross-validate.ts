import { checkDataset, type Dataset, feedbackOf, latestOfEachPair, type Pairs, seedOf } from "@matinee/core";
import { type FoldPlan, foldsOf } from "@matinee/split";
import { UserBootstrap } from "../metrics/bootstrap.ts";
import { planLists } from "../metrics/list-plan.ts";
import type { CrossValidation } from "../results/schema.ts";
import { execute, scoredOrThrow, type TrialOptions } from "./executor.ts";
import { byName, TrialInputs } from "./inputs.ts";
import { digest } from "./journal.ts";
import type { Learner } from "./learner.ts";
import { compareRuns, pool } from "./reduce.ts";
import type { Trial } from "./trial.ts";

/** Scores each learner on the same folds: random, given, or windows of time. */
export async function crossValidate(
  source: Dataset,
  learners: readonly Learner[],
  options: TrialOptions & FoldPlan = {},
): Promise<CrossValidation> {
  const checked = checkDataset(source);
  const { window } = options;
  // A window trains on the ratings that stood at its time.
  const data = feedbackOf(checked) === "ratings" && window === undefined ? latestOfEachPair(checked) : checked;
  const seed = seedOf(options);
  const folds = foldsOf(data, options).length;
  const given = typeof options.folds === "object" ? options.folds : undefined;
  const digests = given?.map(digestOf);
  const lists = options.ranking && planLists(options.ranking);
  // Fold by fold, so that each is made once.
  const trials = Array.from({ length: folds }, (_, fold) =>
    learners.map(
      ({ name }): Trial => ({
        model: { name },
        split: { fold, folds, ...(window !== undefined && { window }), ...(digests && { digest: digests[fold] }) },
        seed,
        measure: { lists, depth: "users" },
      }),
    ),
  ).flat();
  const scored = await execute(trials, new TrialInputs(data, byName(learners), given), options, scoredOrThrow);

  const runs = learners.map(({ name }) => ({ name, trials: scored.filter((_, at) => trials[at].model.name === name) }));
  const rated = runs.find((run) => run.trials[0].rowCounts)?.trials ?? [];
  const rowCounts = new Int32Array(data.userIds.length).map((_, user) =>
    rated.reduce((rows, trial) => rows + (trial.rowCounts?.[user] ?? 0), 0),
  );
  const bootstrap = new UserBootstrap(data, { seed, rowCounts });
  return {
    models: runs.map((run) => ({
      name: run.name,
      ...pool(run, bootstrap),
      folds: run.trials.map(({ result }) => result),
    })),
    ...compareRuns(runs, bootstrap, lists),
  };
}

function digestOf({ users, items, userIds, itemIds }: Pairs): string {
  return digest([JSON.stringify([userIds, itemIds]), users.join(), ";", items.join()]);
}
