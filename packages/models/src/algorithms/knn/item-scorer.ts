import type { UserHistory } from "../../data/history.ts";
import type { Query } from "../../data/query.ts";
import type { Arena } from "../../runtime/arena.ts";
import type { Biases } from "../biases.ts";
import type { Profile, RatingModel } from "../scorer.ts";
import type { KnnState } from "./search.ts";
import { neighboursOf, Votes, vote } from "./votes.ts";

export class ItemNeighbours implements RatingModel {
  readonly biases: Biases;
  private readonly state: KnnState;
  private readonly arena: Arena;
  /** For each item: NaN, unless the user in `loaded` has rated it. */
  private readonly residuals: Float32Array;
  private loaded?: UserHistory;

  constructor(state: KnnState, arena: Arena) {
    this.state = state;
    this.biases = state.biases;
    this.arena = arena;
    this.residuals = arena.floats(state.biases.item.length).fill(Number.NaN);
  }

  profileOf(query: Query, bias: number): Profile {
    const own = query.history();
    const { state } = this;
    const { mean, item: itemBiases } = this.biases;
    const residualAt = (at: number): number => own.ratings[at] - mean - bias - itemBiases[own.items[at]];
    return {
      predict: (item) => {
        if (this.loaded !== own) this.load(own, residualAt);
        return mean + bias + itemBiases[item] + vote(this.arena, state, neighboursOf(state, item), this.residuals);
      },
      scoreItems(into) {
        const votes = new Votes(into, state.damping);
        for (let rated = 0; rated < own.items.length; rated++) {
          const { neighbours, similarities } = neighboursOf(state, own.items[rated]);
          const residual = residualAt(rated);
          for (let at = 0; at < state.reach && similarities[at] > 0; at++)
            votes.add(neighbours[at], similarities[at], residual);
        }
        votes.finish(mean + bias, itemBiases);
      },
    };
  }

  similarities(item: number): Float32Array {
    const { neighbours, similarities: squares } = neighboursOf(this.state, item);
    const similarities = new Float32Array(this.biases.item.length);
    for (let at = 0; squares[at] > 0; at++) similarities[neighbours[at]] = Math.sqrt(squares[at]);
    return similarities;
  }

  ratingWeights(query: Query, item: number): number[] {
    const similarities = this.similarities(item);
    const squares = Array.from(query.history().items, (rated) => similarities[rated] ** 2);
    const nearest = squares.toSorted((a, b) => b - a).slice(0, this.state.neighbours);
    const total = nearest.reduce((a, b) => a + b, this.state.damping);
    return squares.map((square) => (square > 0 && square >= nearest[nearest.length - 1] ? square / total : 0));
  }

  private load(own: UserHistory, residualAt: (at: number) => number): void {
    const { residuals } = this;
    const leaving = this.loaded?.items ?? [];
    for (let at = 0; at < leaving.length; at++) residuals[leaving[at]] = Number.NaN;
    for (let at = 0; at < own.items.length; at++) residuals[own.items[at]] = residualAt(at);
    this.loaded = own;
  }
}
