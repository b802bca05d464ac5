import type { Arena } from "../../runtime/arena.ts";
import type { KnnState, Neighbours } from "./search.ts";

export function neighboursOf({ lists }: KnnState, row: number): Neighbours {
  const [start, end] = [lists.starts[row], lists.starts[row + 1]];
  return { neighbours: lists.neighbours.subarray(start, end), similarities: lists.similarities.subarray(start, end) };
}

/** `residuals` are NaN, except for the rows that hold a rating which bears on the prediction. */
export function vote({ kernels }: Arena, state: KnnState, list: Neighbours, residuals: Float32Array): number {
  return kernels.vote(
    list.neighbours,
    list.similarities,
    list.neighbours.length,
    residuals,
    state.neighbours,
    state.damping,
  );
}

/** Gathers votes for every item at once. Unlike a prediction, it takes them all and not only the nearest. */
export class Votes {
  private readonly sums: Float32Array;
  private readonly weights: Float32Array;

  constructor(into: Float32Array, damping: number) {
    this.sums = into.fill(0);
    this.weights = new Float32Array(into.length).fill(damping);
  }

  add(item: number, similarity: number, residual: number): void {
    this.sums[item] += similarity * residual;
    this.weights[item] += similarity;
  }

  /** Turns the sums into scores. */
  finish(userBaseline: number, itemBiases: Float64Array): void {
    const { sums, weights } = this;
    for (let item = 0; item < sums.length; item++)
      sums[item] = userBaseline + itemBiases[item] + (sums[item] / weights[item] || 0);
  }
}
