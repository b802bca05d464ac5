import { type Dataset, feedbackOf, latestOfEachPair, selectRows } from "@matinee/core";

/** What held-out rows stand for: rows missing at random, everyone's future, or each user's next event. */
export type Goal = "random" | "future" | "next";

export interface Split<Data extends Dataset = Dataset> {
  readonly train: Data;
  readonly heldOut: Data;
  /** `random` where missing. */
  readonly goal?: Goal;
  /** Of a time split, in Unix seconds: no training row is later, and no held-out row is earlier. */
  readonly cutOff?: number;
  /** How many fewer rows it holds out than it meant to. */
  readonly shortBy?: number;
}

/** A split in which no held-out row also trains, and each side has one rating for each pair. */
export class DisjointSplit<Data extends Dataset> implements Split<Data> {
  readonly train: Data;
  readonly heldOut: Data;
  readonly goal: Goal;
  readonly cutOff?: number;
  readonly shortBy?: number;

  constructor({ train, heldOut, goal = "random", cutOff, shortBy }: Split<Data>) {
    const rated = feedbackOf(train) === "ratings";
    this.train = rated ? latestOfEachPair(train) : train;
    this.heldOut = rated && heldOut.ratings ? latestOfEachPair(heldOut) : heldOut;
    this.goal = goal;
    this.cutOff = cutOff;
    this.shortBy = shortBy;
  }

  /** On the prototype, so that `{ ...split, train }` does not keep it. `instanceof` would fail across packages. */
  get disjoint(): true {
    return true;
  }
}

/** A split must hold out this share of what it meant to. Sparse ratings fall short, but not this far. */
export const LEAST_FILLED: number = 1 / 3;

export const TRAIN = 0;
export const HELD_OUT = 1;
export const LEFT_OUT = 2;

/** Divides the rows by their marks, keeping their order. `meant` is how many the marks were meant to hold out. */
export function divide<Data extends Dataset>(
  data: Data,
  marks: Uint8Array,
  { meant = 0, ...facts }: Pick<Split, "goal" | "cutOff"> & { readonly meant?: number } = {},
): Split<Data> {
  const heldOut = selectRows(data, marks, HELD_OUT);
  const shortBy = Math.max(0, meant - heldOut.users.length);
  return new DisjointSplit({ train: selectRows(data, marks, TRAIN), heldOut, shortBy, ...facts });
}
