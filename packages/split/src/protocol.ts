// The three ways to make folds: at random, from given pairs, and by rolling time windows.

import { type Dataset, MatineeError, matchPairs, type Pairs } from "@matinee/core";
import { foldCountOf, kFold } from "./folds.ts";
import { divide, HELD_OUT, type Split, TRAIN } from "./split.ts";
import { rollingFolds } from "./windows.ts";

export interface FoldPlan {
  /** How many, 5 by default; or the pairs that each fold holds out. */
  readonly folds?: number | readonly Pairs[];
  /** Makes the folds the last windows of time, each a span such as `"28d"` or a share of the rows. */
  readonly window?: number | string;
  readonly seed?: number;
}

/** Each function returned makes one fold's split. */
export function foldsOf<Data extends Dataset>(data: Data, plan: FoldPlan = {}): (() => Split<Data>)[] {
  const { folds, window, seed } = plan;
  if (typeof folds !== "object") {
    return window === undefined ? kFold(data, { folds, seed }) : rollingFolds(data, foldCountOf({ folds }), window);
  }
  if (window !== undefined) throw new MatineeError("BAD_OPTION", "Given folds take no window.");
  if (folds.length === 0) throw new MatineeError("BAD_OPTION", "Give at least one fold.");
  return folds.map((pairs, fold) => () => givenFold(data, pairs, fold));
}

function givenFold<Data extends Dataset>(data: Data, pairs: Pairs, fold: number): Split<Data> {
  const absent = matchPairs(pairs, data).filter((row) => row < 0).length;
  if (absent > 0) {
    const problem = `The data lacks ${absent} of the ${pairs.users.length} rows of fold ${fold + 1}`;
    throw new MatineeError("BAD_DATA", `${problem}. Give the whole data set, of which the folds are parts.`);
  }
  const matches = matchPairs(data, pairs);
  return divide(
    data,
    new Uint8Array(matches.length).map((_, row) => (matches[row] < 0 ? TRAIN : HELD_OUT)),
  );
}
