import { checkpoint, type RatedDataset } from "@matinee/core";
import { locate } from "../../data/corpus.ts";
import type { InnerSplit, TrainingSet } from "../../data/training-set.ts";
import type { FitContext } from "../algorithm.ts";
import { type Biases, biasesAt } from "../biases.ts";
import { type Effect, type FittedEffects, fitEffects, USUAL_LAMBDA } from "../effects.ts";

const LARGEST_LAMBDA = 10;

/** One model's effects are the start of the next one's, so each sweep carries on from the last. */
const lastSweeps = new WeakMap<TrainingSet, FittedEffects[]>();

export interface SweepPoint {
  readonly lambda: number;
  readonly rmse: number;
}

/** The first of equal minima. */
export function chooseLambda(sweep: readonly SweepPoint[] | undefined): number {
  return sweep?.reduce((first, point) => (point.rmse < first.rmse ? point : first)).lambda ?? USUAL_LAMBDA;
}

/** The RMSE on an inner split at each whole lambda from 0 to 10. `further` gives what later effects add to each row. */
export async function sweepLambda(
  { train, heldOut }: InnerSplit,
  sequence: readonly Effect[],
  context: FitContext,
  further?: (biases: Biases, lambda: number) => Float64Array,
): Promise<SweepPoint[]> {
  // The split leaves no held-out id unknown.
  const [userAt, itemAt] = locate(train.corpus(), heldOut);
  const earlier = lastSweeps.get(train) ?? [];
  lastSweeps.set(train, earlier);
  const sweep: SweepPoint[] = [];
  for (let lambda = 0; lambda <= LARGEST_LAMBDA; lambda++) {
    await checkpoint(context, { task: "Choosing lambda", done: lambda, total: LARGEST_LAMBDA + 1 });
    const start = earlier[lambda];
    const extendsIt = start?.effects.every(({ effect }, at) => effect === sequence[at]);
    earlier[lambda] = fitEffects(train, train.scale.mean, sequence, lambda, extendsIt ? start : undefined);
    const { biases } = earlier[lambda];
    sweep.push({ lambda, rmse: rmseOf(biasesAt(biases, userAt, itemAt), heldOut, further?.(biases, lambda)) });
  }
  return sweep;
}

function rmseOf({ mean, user, item }: Biases, heldOut: RatedDataset, added?: Float64Array): number {
  const { users, items, ratings } = heldOut;
  let squares = 0;
  for (let row = 0; row < ratings.length; row++) {
    const error = ratings[row] - mean - user[users[row]] - item[items[row]] - (added ? added[row] : 0);
    squares += error * error;
  }
  return Math.sqrt(squares / ratings.length);
}
