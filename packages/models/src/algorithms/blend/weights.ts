import { sum } from "@matinee/core";
import { invert } from "../../maths/invert.ts";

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
  const columns = [
    new Float64Array(ratings.length).fill(unit),
    ...predictions.map((column) => column.map((value) => value - mean)),
  ];
  const errors = Float64Array.from(
    ratings,
    (rating, row) => rating - share * sum(predictions.map((column) => column[row])),
  );
  const size = columns.length;
  const dot = (a: Float64Array, b: Float64Array): number => a.reduce((total, value, row) => total + value * b[row], 0);
  const gram = Float64Array.from(
    columns.flatMap((a) => columns.map((b) => dot(a, b) + (a === b ? PRIOR_RATINGS * unit * unit : 0))),
  );
  const slopes = Float64Array.from(columns, (column) => dot(column, errors));
  const inverse = invert(gram, size);
  const [offset, ...changes] = columns.map((_, at) => dot(inverse.subarray(at * size, (at + 1) * size), slopes));
  return { intercept: offset * unit - mean * sum(changes), weights: changes.map((change) => share + change) };
}
