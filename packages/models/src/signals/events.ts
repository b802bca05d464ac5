import { type Confidence, confidenceFor, interactionsOf } from "../data/confidence.ts";
import type { Corpus } from "../data/corpus.ts";
import { type Matrix, matricesOf } from "../data/matrix.ts";
import type { Side } from "../data/side.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { keysFor } from "../runtime/keys.ts";
import type { Pool } from "../runtime/pool.ts";
import { type Clock, clockOf } from "./clock.ts";

/** Training events as sources are learnt from them, in a pool's arena. */
export class Events {
  readonly pool: Pool;
  readonly training: TrainingSet;
  readonly corpus: Corpus;
  readonly confidence: Confidence;
  readonly clock?: Clock;
  readonly nextKey: () => number;
  /** Each pair's confidence, which is below 0 for a dislike. */
  readonly signed: Record<Side, Matrix>;
  /** The sums of the confidences above 0; as `degrees`, at least 1. */
  readonly interest: Record<Side, Float32Array>;
  readonly degrees: Record<Side, Float32Array>;

  /** An inner split takes the `clock`'s pace from the whole set, so that a signal means the same on both. */
  constructor(pool: Pool, training: TrainingSet, seed: number, pace?: number) {
    const { arena } = pool;
    this.pool = pool;
    this.training = training;
    this.corpus = training.corpus();
    const { itemCount, scale, history } = this.corpus;
    this.confidence = confidenceFor(scale, training.data.weights);
    this.clock = clockOf(training.data.times, pace);
    this.nextKey = keysFor("signals", seed);
    this.signed = matricesOf(arena, interactionsOf(arena, history, itemCount, this.confidence), itemCount);
    this.interest = { user: interestOf(this.signed.user), item: interestOf(this.signed.item) };
    const [user, item] = [this.interest.user, this.interest.item].map((sums) =>
      sums.map((total) => Math.max(1, total)),
    );
    this.degrees = { user, item };
  }

  /** By `side`, each confidence above 0, over the user's and the item's degree to these powers. */
  normalised(side: Side, powers: Record<Side, number>): Matrix {
    const { arena } = this.pool;
    const { starts, members, values: signed } = this.signed[side];
    const other = side === "user" ? "item" : "user";
    const [own, theirs] = ([side, other] as const).map((one) =>
      this.degrees[one].map((degree) => degree ** -powers[one]),
    );
    const values = arena.floats(members.length);
    for (let row = 0; row < own.length; row++) {
      for (let at = starts[row], end = starts[row + 1]; at < end; at++)
        if (signed[at] > 0) values[at] = signed[at] * own[row] * theirs[members[at]];
    }
    return arena.struct("Matrix", { starts, members, values });
  }
}

function interestOf({ starts, values }: Matrix): Float32Array {
  const sums = new Float32Array(starts.length - 1);
  for (let row = 0; row < sums.length; row++) {
    let total = 0;
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) if (values[at] > 0) total += values[at];
    sums[row] = total;
  }
  return sums;
}
