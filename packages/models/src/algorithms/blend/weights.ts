import { sum } from "@matinee/core";
import { NormalEquations } from "../../maths/normal-equations.ts";

export interface Weights {
  readonly intercept: number;
  readonly weights: readonly number[];
}

/** The pull towards equal weights is worth this many ratings. It settles ties between members that agree. */
const PRIOR_RATINGS = 5;

/** Ridge regression of the ratings on the members' predictions, shrunk towards their plain average. */
export function fitWeights(
  predictions: readonly Float64Array[],
  ratings: Float32Array,
  { mean, unit }: { mean: number; unit: number },
): Weights {
  const share = 1 / predictions.length;
  const equations = new NormalEquations(1 + predictions.length);
  for (const [row, rating] of ratings.entries()) {
    const centred = predictions.map((column) => column[row] - mean);
    equations.add([unit, ...centred], rating - mean - share * sum(centred));
  }
  const [offset, ...changes] = equations.solve(PRIOR_RATINGS * unit * unit);
  return { intercept: offset * unit - mean * sum(changes), weights: changes.map((change) => share + change) };
}
