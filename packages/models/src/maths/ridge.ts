// A user's vector as a ridge regression on the vectors of the items that they rated.

import type { Struct } from "../runtime/arena.ts";
import { type EmbeddingData, ITEM_BIAS } from "./embedding.ts";
import type { FactorPair, Vector } from "./factor-pair.ts";
import { allocateRegression } from "./regression.ts";

/** Enough for the descent to settle well below the noise in any rating. */
const PASSES = 40;

/** For a pair with one segment. `penalties` has one entry for each dimension in use. */
export function fitVector(
  pair: FactorPair,
  items: ArrayLike<number>,
  targets: ArrayLike<number>,
  penalties: ArrayLike<number>,
): Vector {
  const { arena } = pair;
  return arena.temporarily(() => {
    const { ridge } = allocateRidge(pair, items, 0, penalties);
    ridge.targets.set(targets);
    ridge.solution[ITEM_BIAS] = 1;
    arena.kernels.solveRidge(ridge, PASSES);
    return pair.vectorFrom((embedding) => arena.kernels.pack(embedding, 0, 0, ridge.solution, 1));
  });
}

/**
 * How far the prediction for `item` moves when each rating moves by one: q' (Q'Q + penalties)^-1 Q', as in section 5 of
 * Hu, Koren and Volinsky (2008). Regressing zeros with a prior mean of q / penalties gives just that as its fit.
 */
export function ratingWeights(
  pair: FactorPair,
  items: ArrayLike<number>,
  item: number,
  penaltiesOf: (segment: number) => ArrayLike<number>,
): Float64Array {
  const { arena } = pair;
  const { segments, width } = pair.items;
  const weights = new Float64Array(items.length);
  for (let segment = 0; segment < segments; segment++) {
    arena.temporarily(() => {
      const { ridge, work } = allocateRidge(pair, items, segment, penaltiesOf(segment));
      pair.loadItems(arena.intsOf([item]), segment, work.priorMeans, width);
      for (let dimension = 0; dimension < ridge.dimensions; dimension++)
        work.priorMeans[dimension] /= ridge.penalties[dimension];
      arena.kernels.solveRidge(ridge, PASSES);
      for (let at = 0; at < items.length; at++) weights[at] -= work.errors[at] / segments;
    });
  }
  return weights;
}

/** Keeps the system solvable when a model was fitted with no penalty. */
const LEAST_PENALTY = 1e-3;

function allocateRidge(
  pair: FactorPair,
  items: ArrayLike<number>,
  segment: number,
  penalties: ArrayLike<number>,
): { ridge: Struct<"Ridge">; work: Struct<"Regression"> } {
  const { arena } = pair;
  const { width } = pair.items;
  const count = items.length;
  const work = allocateRegression(arena, count, width);
  const ridge = arena.struct("Ridge", {
    work,
    count,
    rows: arena.sequence(count),
    factors: arena.floats(count * width),
    roots: arena.floats(count).fill(1),
    targets: arena.floats(count),
    dimensions: penalties.length,
    fixedDimension: ITEM_BIAS,
    penalties: arena.floats(penalties.length),
    solution: arena.floats(width),
  });
  for (let at = 0; at < penalties.length; at++) ridge.penalties[at] = Math.max(penalties[at], LEAST_PENALTY);
  pair.loadItems(arena.intsOf(items), segment, ridge.factors, width);
  return { ridge, work };
}

/** The most that a regression on every item allocates. */
export function ridgeBytes({ count, width }: EmbeddingData): number {
  return 4 * (2 * width + 8) * count;
}
