// From each user's list metrics to their means, intervals and differences. Several parts are the folds of one dataset.

import { MatineeError, sum } from "@matinee/core";
import {
  LIST_METRICS,
  type ListMetric,
  type ListScores,
  type Ranking,
  type RankingDifference,
} from "../results/scores.ts";
import { boundsOf, differencesOf, type Resampled, type UserBootstrap } from "./bootstrap.ts";
import type { ListsByUser } from "./hits.ts";

type Group = "known" | "new";

/** For each user, how many lists were scored, and the sum of each metric over them. */
type Totals = Record<ListMetric | "lists", Float64Array>;

const EVERYONE: readonly Group[] = ["known", "new"];

/** One for each list length, with intervals if there is a bootstrap. */
export function rankingsOf(parts: readonly ListsByUser[], bootstrap?: UserBootstrap): Ranking[] {
  const meanOf = (value: (part: ListsByUser) => number): number => sum(parts.map(value)) / parts.length;
  const present = EVERYONE.filter((group) => parts.some((part) => sum(part[group]) > 0));
  return parts[0].lengths.map(({ k }, length) => {
    const scoresOf = (groups: readonly Group[]): ListScores => listScores(totalsOf(parts, length, groups), bootstrap);
    const together = scoresOf(EVERYONE);
    return {
      k,
      ...(parts[0].relevantFrom !== undefined && { relevantFrom: meanOf(({ relevantFrom = 0 }) => relevantFrom) }),
      ...together,
      coverage: meanOf(({ lengths }) => lengths[length].coverage),
      ...Object.fromEntries(present.map((group) => [group, present.length > 1 ? scoresOf([group]) : together])),
    };
  });
}

/** For each length and metric, from each model to each later one. */
export function rankingDifferences(
  models: readonly { readonly name: string; readonly parts: readonly ListsByUser[] }[],
  bootstrap: UserBootstrap,
): RankingDifference[] {
  if (models.length < 2) return [];
  return models[0].parts[0].lengths.flatMap(({ k }, length) => {
    const totals = models.map(({ parts }) => totalsOf(parts, length, EVERYONE));
    return LIST_METRICS.flatMap((metric) =>
      differencesOf(models.map(({ name }, at) => ({ name, ...estimate(totals[at], metric, bootstrap) }))).map(
        (difference) => ({ metric, k, ...difference }),
      ),
    );
  });
}

/** Means over nobody would read as a score of zero. */
export function checkScored({ users, relevantFrom }: Ranking): void {
  if (users > 0) return;
  const remedy = relevantFrom === undefined ? "Use --repeats" : "Lower --relevant-from, or use --repeats";
  throw new MatineeError(
    "BAD_DATA",
    `No user has a relevant held-out item, so lists can't be scored. ${remedy} to count items met in training.`,
  );
}

function listScores(totals: Totals, bootstrap?: UserBootstrap): ListScores {
  const estimates = LIST_METRICS.map((metric) => ({ metric, ...estimate(totals, metric, bootstrap) }));
  const values = Object.fromEntries(estimates.map(({ metric, value }) => [metric, value]));
  const intervals = estimates.flatMap(({ metric, resampled }) => (resampled ? [[metric, boundsOf(resampled)]] : []));
  return {
    users: sum(totals.lists.map(Math.sign)),
    ...(values as Record<ListMetric, number>),
    ...(intervals.length > 0 && { intervals: Object.fromEntries(intervals) }),
  };
}

function estimate(
  totals: Totals,
  metric: ListMetric,
  bootstrap?: UserBootstrap,
): { value: number; resampled: Resampled } {
  return {
    value: sum(totals[metric]) / Math.max(1, sum(totals.lists)),
    resampled: bootstrap?.means(totals[metric], totals.lists),
  };
}

function totalsOf(parts: readonly ListsByUser[], length: number, groups: readonly Group[]): Totals {
  const total = (valuesOf: (part: ListsByUser, group: Group) => ArrayLike<number>): Float64Array => {
    const totals = new Float64Array(parts[0].known.length);
    for (const part of parts) {
      for (const group of groups) {
        const [values, belongs] = [valuesOf(part, group), part[group]];
        for (let user = 0; user < totals.length; user++) totals[user] += values[user] * belongs[user];
      }
    }
    return totals;
  };
  const metrics = LIST_METRICS.map((metric) => [metric, total(({ lengths }) => lengths[length].metrics[metric])]);
  return { ...Object.fromEntries(metrics), lists: total((part, group) => part[group]) };
}
