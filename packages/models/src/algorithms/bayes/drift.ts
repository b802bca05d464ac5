import { sum } from "@matinee/core";
import * as v from "valibot";
import type { Corpus } from "../../data/corpus.ts";
import type { UserHistory } from "../../data/history.ts";
import { real } from "../../maths/soundness.ts";
import type { Biases } from "../biases.ts";
import type { Predict } from "./neighbours.ts";

/** The numbers of ratings that a user's and an item's are set against. */
export interface UsualCounts {
  readonly user: number;
  readonly item: number;
}

/**
 * Later ratings stray from what earlier ones predict: the level moves, differently for busy users and popular items, and
 * tastes fade towards the means. With s the ratings' standard deviation and n a count over the usual count:
 *
 *     drift = weights . [s,  s log(n[u]) / 2,  s log(n[i]) / 2,  mean[u] - prediction,  mean[i] - prediction]
 */
export interface Drift {
  readonly weights: readonly number[];
  readonly usual: UsualCounts;
}

export const DRIFT_TERMS = 5;

export const driftSchema: v.GenericSchema<unknown, Drift> = v.object({
  weights: v.pipe(v.array(real), v.length(DRIFT_TERMS)),
  usual: v.object({ user: v.pipe(real, v.gtValue(0)), item: v.pipe(real, v.gtValue(0)) }),
});

/** A user's mean is shrunk as if by this many average ratings. */
const PRIOR_RATINGS = 3;

export function usualCountsOf({ eventCount, userCount, itemCount }: Corpus): UsualCounts {
  return { user: eventCount / userCount, item: eventCount / itemCount };
}

/** The terms of the drift, for one user. */
export function driftTerms(
  usual: UsualCounts,
  biases: Biases,
  { scale, popularity }: Corpus,
  { ratings }: UserHistory,
): (item: number, prediction: number) => number[] {
  const userMean = (sum(ratings) + PRIOR_RATINGS * scale.mean) / (ratings.length + PRIOR_RATINGS);
  const ofCount = (count: number, usualCount: number): number =>
    (scale.unit * Math.log(Math.max(1, count) / usualCount)) / 2;
  return (item, prediction) => [
    scale.unit,
    ofCount(ratings.length, usual.user),
    ofCount(popularity[item], usual.item),
    userMean - prediction,
    biases.mean + biases.item[item] - prediction,
  ];
}

export function withDrift(
  predict: Predict,
  { weights, usual }: Drift,
  biases: Biases,
  corpus: Corpus,
  history: UserHistory,
): Predict {
  const termsOf = driftTerms(usual, biases, corpus, history);
  return (item, time) => {
    const prediction = predict(item, time);
    return termsOf(item, prediction).reduce((total, term, at) => total + weights[at] * term, prediction);
  };
}
