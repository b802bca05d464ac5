// Effects that depend on the rating itself, such as its week, and not on its user or its item alone.

import { intern, type RatedDataset } from "@matinee/core";
import type { TrainingSet } from "../../data/training-set.ts";
import type { FitContext } from "../algorithm.ts";
import { type Biases, sumBiases } from "../biases.ts";
import { type Effect, type FittedEffects, fitEffects, type Grouped, shrunkMeans } from "../effects.ts";
import { chooseLambda, type SweepPoint, sweepLambda } from "./sweep.ts";

/** Gives each row's group, or undefined for none. */
export type Grouping<Key> = (data: RatedDataset) => (row: number) => Key | undefined;

interface WithRowEffects<Key> {
  readonly lambda: number;
  readonly sweep?: SweepPoint[];
  readonly fitted: FittedEffects;
  /** For each grouping, each group's value. */
  readonly rowEffects: readonly ReadonlyMap<Key, number>[];
}

/** Fits `sequence` and then each grouping, all with one lambda: the one given, or else the best on the inner split. */
export async function fitWithRowEffects<Key>(
  training: TrainingSet,
  sequence: readonly Effect[],
  groupings: readonly Grouping<Key>[],
  given: number | undefined,
  context: Omit<FitContext, "goal">,
): Promise<WithRowEffects<Key>> {
  // Naming the goal gives the capstone's own inner split, with its times kept.
  const inner = given === undefined ? training.inner(context.seed, training.data.times && "random") : undefined;
  const sweep =
    inner && (await sweepLambda(inner, sequence, context, heldOutEffects(inner.train.data, inner.heldOut, groupings)));
  const lambda = given ?? chooseLambda(sweep);
  const fitted = fitEffects(training, training.scale.mean, sequence, lambda);
  const grouped = groupings.map((grouping) => groupRowsBy(training.data, grouping));
  const rowEffects = fitRows(training.data, fitted.biases, grouped, lambda).map(
    (values, step) => new Map(Array.from(grouped[step].numbers, ([key, group]) => [key, values[group]])),
  );
  return { fitted, rowEffects, lambda, sweep };
}

/** What the groupings add to each held-out row. Rows are grouped once, for every lambda. */
function heldOutEffects<Key>(
  train: RatedDataset,
  heldOut: RatedDataset,
  groupings: readonly Grouping<Key>[],
): (biases: Biases, lambda: number) => Float64Array {
  const grouped = groupings.map((grouping) => groupRowsBy(train, grouping));
  const heldOutGroups = groupings.map((grouping, step) => {
    const keyOf = grouping(heldOut);
    return heldOut.users.map((_, row) => grouped[step].numbers.get(keyOf(row) as Key) ?? -1);
  });
  return (biases, lambda) => {
    const added = new Float64Array(heldOut.users.length);
    for (const [step, values] of fitRows(train, biases, grouped, lambda).entries()) {
      const groups = heldOutGroups[step];
      for (let row = 0; row < groups.length; row++) if (groups[row] >= 0) added[row] += values[groups[row]];
    }
    return added;
  };
}

function groupRowsBy<Key>(data: RatedDataset, grouping: Grouping<Key>): Grouped & { numbers: Map<Key, number> } {
  const keyOf = grouping(data);
  const numbers = new Map<Key, number>();
  const groups = new Int32Array(data.users.length);
  for (let row = 0; row < groups.length; row++) {
    const key = keyOf(row);
    groups[row] = key === undefined ? -1 : intern(numbers, key);
  }
  return { groups, groupCount: numbers.size, numbers };
}

function fitRows(data: RatedDataset, biases: Biases, grouped: readonly Grouped[], lambda: number): Float64Array[] {
  const { users, items, ratings } = data;
  const residuals = new Float64Array(ratings.length);
  for (let row = 0; row < ratings.length; row++)
    residuals[row] = ratings[row] - sumBiases(biases, users[row], items[row]);
  return grouped.map((rows) => {
    const { groups } = rows;
    const values = shrunkMeans(rows, residuals, lambda);
    for (let row = 0; row < groups.length; row++) if (groups[row] >= 0) residuals[row] -= values[groups[row]];
    return values;
  });
}
