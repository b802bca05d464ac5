import { labelled, sum } from "@matinee/core";
import { type Corpus, locate } from "../data/corpus.ts";
import type { InnerSplit, TrainingSet } from "../data/training-set.ts";
import { isClearGain } from "../maths/paired.ts";
import type { Arena } from "../runtime/arena.ts";
import type { FitContext, Trainable } from "./algorithm.ts";
import { predictAll } from "./batch.ts";
import type { BaselineShare } from "./fitted-model.ts";
import { mixtureScorer } from "./mixture.ts";
import { predictHeldOut } from "./open.ts";
import { ratingScorer } from "./predictor.ts";
import { fitBaseline } from "./ridge-biases.ts";
import type { RatingScorer, Scorer } from "./scorer.ts";

const FEWEST_RATINGS = 50_000;
const [FEWEST_PER_USER, FEWEST_PER_ITEM] = [10, 5];
/** The share of the variance. */
const LEAST_EXPLAINED = 0.05;
/** In standard deviations from the mean. */
const FARTHEST_RATING = 6;
/** In standard errors. A model that leads the baseline by this much is left alone. */
const CLEAR_LEAD = 4;

/** Whether the data is too small, sparse, noisy or long-tailed for defaults that were chosen on none such. */
function isDifficult({ data, totals, scale }: TrainingSet): boolean {
  const { length } = data.ratings;
  const { counts } = totals.user;
  // What each side's means explain beyond chance, as in an analysis of variance.
  const explained = Object.values(totals).map((side) =>
    sum(side.sums.map((total, at) => ((total - side.counts[at] * scale.mean) / scale.unit) ** 2 / side.counts[at] - 1)),
  );
  return (
    length < FEWEST_RATINGS ||
    sum(explained) < LEAST_EXPLAINED * length ||
    length < FEWEST_PER_ITEM * data.itemIds.length ||
    counts.filter((count) => count < FEWEST_PER_USER).length > counts.length / 2 ||
    Math.max(scale.max - scale.mean, scale.mean - scale.min) > FARTHEST_RATING * scale.unit
  );
}

/**
 * On difficult data, how far to shrink a model towards the baseline: the slope of its errors on the baseline's
 * difference from it, over inner splits, plus that slope's standard error, so that doubt favours the baseline.
 */
export async function guard(
  algorithm: Trainable,
  options: object,
  training: TrainingSet,
  context: FitContext,
): Promise<BaselineShare | undefined> {
  if (!isDifficult(training)) return undefined;
  const errors: number[] = [];
  const differences: number[] = [];
  const gains: number[] = [];
  const quicker = algorithm.quicker?.(options) ?? options;
  for (const inner of training.innerSplits(context.seed, context.goal ?? "random")) {
    const { state } = await algorithm.fit(inner.train, quicker, labelled(context, "Comparing with the baseline"));
    const own = predictHeldOut(algorithm, state, inner);
    const corpus = inner.train.corpus();
    const plain = predictAll(ratingScorer({ biases: fitBaseline(inner.train) }, corpus).ratings, corpus, inner.heldOut);
    for (const [row, rating] of inner.heldOut.ratings.entries())
      gains.push((rating - plain[row]) ** 2 - (rating - own[row]) ** 2);
    for (const row of knownPairs(inner)) {
      errors.push(inner.heldOut.ratings[row] - own[row]);
      differences.push(plain[row] - own[row]);
    }
  }
  if (isClearGain(gains, CLEAR_LEAD)) return undefined;
  const total = (term: (error: number, difference: number) => number): number =>
    sum(errors.map((error, at) => term(error, differences[at])));
  const squares = total((_, difference) => difference ** 2);
  // With nothing to compare on, the model stays as it was asked for.
  if (squares === 0) return undefined;
  const slope = total((error, difference) => error * difference) / squares;
  const standardError =
    Math.sqrt(total((error, difference) => ((error - slope * difference) * difference) ** 2)) / squares;
  return { biases: fitBaseline(training), share: Math.min(1, Math.max(0, slope + standardError)) };
}

/** The baseline alone predicts the others. */
function knownPairs({ train, heldOut }: InnerSplit): number[] {
  const [userAt, itemAt] = locate(train.corpus(), heldOut);
  return [...heldOut.users.keys()].filter((row) => userAt[heldOut.users[row]] >= 0 && itemAt[heldOut.items[row]] >= 0);
}

/** A model with no ratings of its own takes the baseline's. Any other is mixed with it. */
export function withBaseline(scorer: Scorer, { biases, share }: BaselineShare, corpus: Corpus, arena: Arena): Scorer {
  const baseline = ratingScorer({ biases }, corpus);
  if (!scorer.ratings) return Object.assign(Object.create(scorer), { ratings: baseline.ratings });
  const mixture = { intercept: 0, weights: [1 - share, share], biases };
  return mixtureScorer(mixture, [scorer as RatingScorer, baseline], corpus, arena, scorer.ratings);
}
