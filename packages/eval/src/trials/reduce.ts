import { sum } from "@matinee/core";
import type { UserBootstrap, UserErrors } from "../metrics/bootstrap.ts";
import { type ListPlan, planLists } from "../metrics/list-plan.ts";
import { checkScored, rankingDifferences, rankingsOf } from "../metrics/ranking.ts";
import type { Comparison, Scores, TrialResult } from "../results/scores.ts";
import type { Scored } from "./trial.ts";

/** One model's trials: on one split, or on each fold. */
export interface Run {
  readonly name: string;
  readonly trials: readonly Scored[];
}

/** The scores over all of a run's trials together. */
export function pool({ trials }: Run, bootstrap: UserBootstrap): Scores {
  const errors = errorsOf(trials);
  const parts = trials.flatMap(({ lists }) => lists ?? []);
  const rankings = parts.length > 0 ? rankingsOf(parts, bootstrap) : undefined;
  return {
    ...(errors && {
      rmse: errors.rmse,
      interval: bootstrap.interval(errors),
      mae: meanOverRows(trials, ({ mae = 0 }) => mae),
    }),
    ...(rankings && { ranking: rankings[0], rankings }),
    seconds: sum(trials.map(({ result }) => result.seconds)),
  };
}

/** The differences between models that have the same metric. */
export function compareRuns(runs: readonly Run[], bootstrap: UserBootstrap, plan: ListPlan = planLists()): Comparison {
  const rated = runs.flatMap(({ name, trials }) => {
    const errors = errorsOf(trials);
    return errors ? { name, ...errors } : [];
  });
  const listed = runs
    .map(({ name, trials }) => ({ name, parts: trials.flatMap(({ lists }) => lists ?? []) }))
    .filter(({ parts }) => parts.length > 0);
  const differences = bootstrap.differences(rated);
  if (listed.length === 0) return { differences };
  checkScored(rankingsOf(listed[0].parts)[0]);
  return { lists: plan.rule, differences, rankingDifferences: rankingDifferences(listed, bootstrap) };
}

function errorsOf(trials: readonly Scored[]): UserErrors | undefined {
  const parts = trials.flatMap(({ squaredErrors }) => (squaredErrors ? [squaredErrors] : []));
  if (parts.length === 0) return undefined;
  const byUser = new Float64Array(parts[0].length);
  for (const part of parts) for (let user = 0; user < byUser.length; user++) byUser[user] += part[user];
  return { rmse: Math.sqrt(sum(byUser) / rowsOf(trials)), byUser };
}

function meanOverRows(trials: readonly Scored[], value: (result: TrialResult) => number): number {
  return sum(trials.map(({ result }) => value(result) * result.rows)) / rowsOf(trials);
}

function rowsOf(trials: readonly Scored[]): number {
  return sum(trials.map(({ result }) => result.rows));
}
