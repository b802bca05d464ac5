import type { Bounds, Comparison, Difference, ListMetric, Scores } from "@matinee/eval";
import { listScore, score } from "./wording.ts";

/** What models are compared by. */
export interface Measure {
  readonly name: string;
  readonly best: "lowest" | "highest";
  readonly format: (value: number) => string;
  /** A gap below this share of the score matters to nobody, however sure it is. */
  readonly negligible: number;
}

export interface Entry {
  readonly name: string;
  readonly value: number;
}

/** The models that have one measure, best first, and the paired differences between them. */
export interface Contest {
  readonly measure: Measure;
  readonly entries: readonly Entry[];
  readonly differences: readonly Difference[];
}

export interface Compared extends Comparison {
  readonly models: readonly (Scores & { readonly name: string })[];
}

/** How sure it is that two models differ. `untested` where the users are too few for an interval. */
export type Standing = "real" | "marginal" | "tie" | "untested";

export const RMSE: Measure = { name: "RMSE", best: "lowest", format: score, negligible: 0.0005 };

const LIST_METRIC_NAMES: Readonly<Record<ListMetric, string>> = {
  ndcg: "NDCG",
  precision: "Precision",
  recall: "Recall",
  hitRate: "Hit rate",
  mrr: "MRR",
  map: "MAP",
  novelty: "Novelty",
};

/** An interval that clears zero by less than this share of its width might not under another seed. */
const NEAR_ZERO = 0.05;

export function listMeasure(metric: ListMetric, k?: number): Measure {
  const name = `${LIST_METRIC_NAMES[metric]}${k === undefined ? "" : `@${k}`}`;
  return { name, best: "highest", format: listScore, negligible: 0.005 };
}

export function rmseContest({ models, differences }: Compared): Contest {
  const entries = models.flatMap(({ name, rmse }) => (rmse === undefined ? [] : { name, value: rmse }));
  return { measure: RMSE, entries: entries.sort((a, b) => a.value - b.value), differences };
}

/** At the first list length asked for. */
export function listContest({ models, rankingDifferences = [] }: Compared, metric: ListMetric = "ndcg"): Contest {
  const k = models.find(({ ranking }) => ranking)?.ranking?.k;
  const entries = models.flatMap(({ name, ranking }) =>
    ranking?.users && ranking[metric] !== undefined ? { name, value: ranking[metric] } : [],
  );
  return {
    measure: listMeasure(metric, k),
    entries: entries.sort((a, b) => b.value - a.value),
    differences: rankingDifferences.filter((difference) => difference.metric === metric && difference.k === k),
  };
}

/** `to`'s score minus `from`'s, whichever way round it was stored. */
export function differenceOf({ differences }: Contest, from: string, to: string): Difference | undefined {
  const reverse = differences.find((found) => found.from === to && found.to === from);
  if (reverse) return { from, to, change: -reverse.change, low: -reverse.high, high: -reverse.low };
  return differences.find((found) => found.from === from && found.to === to);
}

export function isNegligible({ negligible, format }: Measure, a: number, b: number): boolean {
  return format(a) === format(b) || Math.abs(a - b) < negligible * Math.abs(a);
}

export function standingOf(contest: Contest, from: Entry, to: Entry): Standing {
  const difference = differenceOf(contest, from.name, to.name);
  const isSlight = isNegligible(contest.measure, from.value, to.value);
  if (!hasWidth(difference)) return isSlight ? "tie" : "untested";
  const { low, high } = difference;
  if (low <= 0 && high >= 0) return "tie";
  return isSlight || Math.min(Math.abs(low), Math.abs(high)) < NEAR_ZERO * (high - low) ? "marginal" : "real";
}

/** An interval of no width says only that every resample was the same. */
export function hasWidth<Interval extends Bounds>(interval: Interval | undefined): interval is Interval {
  return interval !== undefined && interval.low < interval.high;
}
