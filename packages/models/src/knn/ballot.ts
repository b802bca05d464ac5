import { Arena } from "../kernels/arena.ts";
import type { KnnState } from "./search.ts";

export type List = KnnState["lists"];

/** The neighbour lists in an arena, and the residuals that the neighbours vote with. */
export class Ballot {
  readonly arena: Arena = new Arena();
  readonly state: KnnState;
  /** For each row: NaN, except for those that hold a rating which bears on the prediction at hand. */
  readonly residuals: Float32Array;

  constructor(state: KnnState) {
    const { arena } = this;
    const { neighbours, similarities } = state.lists;
    this.state = { ...state, lists: { neighbours: arena.copy(neighbours), similarities: arena.copy(similarities) } };
    this.residuals = arena.floats(state.biases[state.side].length).fill(Number.NaN);
  }

  listOf(row: number): List {
    const { lists, candidates } = this.state;
    const [start, end] = [row * candidates, (row + 1) * candidates];
    return { neighbours: lists.neighbours.subarray(start, end), similarities: lists.similarities.subarray(start, end) };
  }

  vote({ neighbours, similarities }: List): number {
    const { candidates, neighbours: wanted, damping } = this.state;
    return this.arena.kernels.vote(
      neighbours.byteOffset,
      similarities.byteOffset,
      candidates,
      this.residuals.byteOffset,
      wanted,
      damping,
    );
  }
}

/** Gathers votes for every item at once. Unlike a prediction, it takes them all and not only the nearest. */
export class Votes {
  private readonly sums: Float32Array;
  private readonly weights: Float32Array;

  constructor(items: number, damping: number) {
    this.sums = new Float32Array(items);
    this.weights = new Float32Array(items).fill(damping);
  }

  add(item: number, similarity: number, residual: number): void {
    this.sums[item] += similarity * residual;
    this.weights[item] += similarity;
  }

  scores(userBaseline: number, itemBiases: Float64Array): Float32Array {
    const { sums, weights } = this;
    for (let item = 0; item < sums.length; item++)
      sums[item] = userBaseline + itemBiases[item] + (sums[item] / weights[item] || 0);
    return sums;
  }
}
