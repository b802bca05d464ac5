import { type Biases, userBiasOf } from "../biases.ts";
import type { Corpus } from "../corpus.ts";
import type { Scorer, Taste } from "../definition.ts";
import { ratingsOf, type UserRatings } from "../history.ts";
import { Ballot, Votes } from "./ballot.ts";
import type { KnnState } from "./search.ts";

/** When ranking, each rated item votes for this many of its neighbours. */
const RANKING_REACH = 200;

export class ItemNeighbours implements Scorer<KnnState> {
  readonly state: KnnState;
  readonly biases: Biases;
  private readonly corpus: Corpus;
  private readonly ballot: Ballot;
  /** Whose residuals are in the ballot. */
  private voter?: UserRatings;

  constructor(state: KnnState, corpus: Corpus) {
    this.ballot = new Ballot(state);
    this.state = this.ballot.state;
    this.biases = state.biases;
    this.corpus = corpus;
  }

  tasteOf(user: number): Taste {
    return this.tasteFrom(ratingsOf(this.corpus.history, user), this.biases.user[user]);
  }

  foldIn(own: UserRatings): Taste {
    return this.tasteFrom(own, userBiasOf(this.biases, own));
  }

  likeness(item: number): Float32Array {
    const { neighbours, similarities } = this.ballot.listOf(item);
    const likeness = new Float32Array(this.biases.item.length);
    for (let at = 0; similarities[at] > 0; at++) likeness[neighbours[at]] = Math.sqrt(similarities[at]);
    return likeness;
  }

  ratingWeights({ items }: UserRatings, item: number): number[] {
    const likeness = this.likeness(item);
    const similarities = Array.from(items, (rated) => likeness[rated] ** 2);
    const nearest = similarities.toSorted((a, b) => b - a).slice(0, this.state.neighbours);
    const total = nearest.reduce((a, b) => a + b, this.state.damping);
    return similarities.map((similarity) =>
      similarity > 0 && similarity >= nearest[nearest.length - 1] ? similarity / total : 0,
    );
  }

  private tasteFrom(own: UserRatings, bias: number): Taste {
    const { mean, item: itemBiases } = this.biases;
    const { ballot } = this;
    const residualAt = (at: number): number => own.ratings[at] - mean - bias - itemBiases[own.items[at]];
    return {
      estimate: (item) => {
        if (this.voter !== own) this.seat(own, residualAt);
        return mean + bias + itemBiases[item] + ballot.vote(ballot.listOf(item));
      },
      scoreAll: () => {
        const votes = new Votes(itemBiases.length, this.state.damping);
        for (let rated = 0; rated < own.items.length; rated++) {
          const { neighbours, similarities } = ballot.listOf(own.items[rated]);
          const residual = residualAt(rated);
          for (let at = 0; at < RANKING_REACH && similarities[at] > 0; at++)
            votes.add(neighbours[at], similarities[at], residual);
        }
        return votes.scores(mean + bias, itemBiases);
      },
    };
  }

  private seat(own: UserRatings, residualAt: (at: number) => number): void {
    const { residuals } = this.ballot;
    const leaving = this.voter?.items ?? [];
    for (let at = 0; at < leaving.length; at++) residuals[leaving[at]] = Number.NaN;
    for (let at = 0; at < own.items.length; at++) residuals[own.items[at]] = residualAt(at);
    this.voter = own;
  }
}
