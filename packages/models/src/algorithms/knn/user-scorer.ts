import type { RatingMatrix, UserHistory } from "../../data/history.ts";
import { entriesOf } from "../../data/matrix.ts";
import type { Query } from "../../data/query.ts";
import { type Arena, copyInto } from "../../runtime/arena.ts";
import { type Biases, userBiasOf } from "../biases.ts";
import type { Profile, RatingModel } from "../scorer.ts";
import { allocateSearch, type KnnState, type Neighbours, type Search } from "./search.ts";
import { neighboursOf, Votes, vote } from "./votes.ts";

export class UserNeighbours implements RatingModel {
  readonly biases: Biases;
  private readonly state: KnnState;
  private readonly arena: Arena;
  private readonly search: Search;
  /** The search holds ratings less their centres. Adding these makes them residuals from the baseline. */
  private readonly shifts: { user: Float32Array; item: Float64Array };
  /** For each user: NaN, except while an item that they rated is being predicted. */
  private readonly residuals: Float32Array;
  /** A new user's neighbours pass through here. */
  private readonly passing: Neighbours;

  constructor(state: KnnState, ratings: RatingMatrix, arena: Arena) {
    const { biases, centres, candidates } = state;
    this.state = state;
    this.biases = biases;
    this.arena = arena;
    this.passing = { neighbours: arena.ints(candidates), similarities: arena.floats(candidates) };
    this.search = allocateSearch(arena, state, this.passing, ratings, 1);
    this.shifts = {
      user: arena.floatsOf(centres.user.map((centre, user) => centre - biases.user[user])),
      item: centres.item.map((centre, item) => centres.mean + centre - biases.mean - biases.item[item]),
    };
    this.residuals = arena.floats(biases.user.length).fill(Number.NaN);
  }

  profileOf(query: Query, bias: number): Profile {
    const { state, shifts } = this;
    const { mean, item: itemBiases } = this.biases;
    const list = query.user >= 0 ? neighboursOf(state, query.user) : this.findNeighbours(query.history());
    return {
      predict: (item) => {
        this.spreadRatings(item, shifts.item[item]);
        const lift = vote(this.arena, state, query.user >= 0 ? list : this.place(list), this.residuals);
        this.spreadRatings(item, Number.NaN);
        return mean + bias + itemBiases[item] + lift;
      },
      scoreItems: (into) => {
        const votes = new Votes(into, state.damping);
        for (let at = 0; at < state.reach && list.similarities[at] > 0; at++) {
          const neighbour = list.neighbours[at];
          const { members, values } = entriesOf(this.search.matrices.user, neighbour);
          const shift = shifts.user[neighbour];
          for (let rated = 0; rated < members.length; rated++)
            votes.add(members[rated], list.similarities[at], values[rated] + shift + shifts.item[members[rated]]);
        }
        votes.finish(mean + bias, itemBiases);
      },
    };
  }

  private findNeighbours(own: UserHistory): Neighbours {
    const { arena } = this;
    const { centres } = this.state;
    const { neighbours, similarities } = this.passing;
    const centre = centres.mean + userBiasOf(centres, own);
    arena.temporarily(() => {
      const members = arena.intsOf(own.items);
      const values = arena.floatsOf(
        Array.from(own.ratings, (rating, at) => rating - centre - centres.item[members[at]]),
      );
      arena.kernels.findFor(this.search.struct, members, values, members.length, -1, neighbours, similarities, 0);
    });
    return { neighbours: neighbours.slice(), similarities: similarities.slice() };
  }

  private place({ neighbours, similarities }: Neighbours): Neighbours {
    copyInto(this.passing.neighbours, neighbours);
    copyInto(this.passing.similarities, similarities);
    return this.passing;
  }

  private spreadRatings(item: number, shift: number): void {
    const { members, values } = entriesOf(this.search.matrices.item, item);
    this.arena.kernels.spread(members, values, members.length, this.shifts.user, shift, this.residuals);
  }
}
