import { type Biases, userBiasOf } from "../biases.ts";
import type { Corpus } from "../corpus.ts";
import type { Scorer, Taste } from "../definition.ts";
import type { UserRatings } from "../history.ts";
import { rowOf } from "../kernels/matrix.ts";
import { Ballot, type List, Votes } from "./ballot.ts";
import { allocateSearch, type KnnState, type Search } from "./search.ts";

export class UserNeighbours implements Scorer<KnnState> {
  readonly state: KnnState;
  readonly biases: Biases;
  private readonly ballot: Ballot;
  private readonly search: Search;
  /** The search holds ratings less their centres. Adding these makes them residuals from the baseline. */
  private readonly shifts: { user: Float32Array; item: Float64Array };
  private readonly guest: List;

  constructor(state: KnnState, corpus: Corpus) {
    const { biases, centres, candidates } = state;
    this.ballot = new Ballot(state);
    const { arena } = this.ballot;
    this.state = this.ballot.state;
    this.biases = biases;
    this.search = allocateSearch(arena, this.state, corpus, 1);
    this.shifts = {
      user: arena.copy(Float32Array.from(centres.user, (centre, user) => centre - biases.user[user])),
      item: centres.item.map((centre, item) => centres.mean + centre - biases.mean - biases.item[item]),
    };
    this.guest = { neighbours: arena.ints(candidates), similarities: arena.floats(candidates) };
  }

  tasteOf(user: number): Taste {
    return this.tasteFrom(this.ballot.listOf(user), this.biases.user[user]);
  }

  foldIn(own: UserRatings): Taste {
    const { arena } = this.ballot;
    const { centres } = this.state;
    const { neighbours, similarities } = this.guest;
    const centre = centres.mean + userBiasOf(centres, own);
    arena.temporarily(() => {
      const members = arena.copy(Int32Array.from(own.items));
      const values = arena.copy(
        Float32Array.from(own.ratings, (rating, at) => rating - centre - centres.item[members[at]]),
      );
      arena.kernels.findFor(
        this.search.struct.address,
        members.byteOffset,
        values.byteOffset,
        members.length,
        -1,
        neighbours.byteOffset,
        similarities.byteOffset,
        0,
      );
    });
    return this.tasteFrom(this.guest, userBiasOf(this.biases, own));
  }

  private tasteFrom(list: List, bias: number): Taste {
    const { mean, item: itemBiases } = this.biases;
    return {
      estimate: (item) => {
        this.seatRaters(item, this.shifts.item[item]);
        const vote = this.ballot.vote(list);
        this.seatRaters(item, Number.NaN);
        return mean + bias + itemBiases[item] + vote;
      },
      scoreAll: () => {
        const votes = new Votes(itemBiases.length, this.state.damping);
        for (let at = 0; at < 2 * this.state.neighbours && list.similarities[at] > 0; at++) {
          const neighbour = list.neighbours[at];
          const { members, values } = rowOf(this.search.matrices.user, neighbour);
          const shift = this.shifts.user[neighbour];
          for (let rated = 0; rated < members.length; rated++) {
            votes.add(members[rated], list.similarities[at], values[rated] + shift + this.shifts.item[members[rated]]);
          }
        }
        return votes.scores(mean + bias, itemBiases);
      },
    };
  }

  private seatRaters(item: number, shift: number): void {
    const { members, values } = rowOf(this.search.matrices.item, item);
    const { arena, residuals } = this.ballot;
    arena.kernels.spread(
      members.byteOffset,
      values.byteOffset,
      members.length,
      this.shifts.user.byteOffset,
      shift,
      residuals.byteOffset,
    );
  }
}
