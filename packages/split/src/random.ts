import { type Dataset, seedOf } from "@matinee/core";
import alea from "seedrandom/lib/alea.js";
import { fractionOf, type HoldOutOptions, shareOf } from "./holdout.ts";
import { distinctPairs } from "./pairs.ts";
import { divide, HELD_OUT, type Split } from "./split.ts";

export interface RandomOptions extends HoldOutOptions {
  readonly seed?: number;
}

/** Holds out a uniform sample of the pairs. Their users and items may be unknown to the training set. */
export function randomSplit<Data extends Dataset>(data: Data, options: RandomOptions = {}): Split<Data> {
  const random = alea(`random:${seedOf(options)}`);
  const pairs = distinctPairs(data);
  const marks = new Uint8Array(pairs.count);
  // Floyd's sampling: one draw for each pair taken.
  for (let last = marks.length - shareOf(marks.length, fractionOf(options)); last < marks.length; last++) {
    const pair = Math.floor(random() * (last + 1));
    marks[marks[pair] === HELD_OUT ? last : pair] = HELD_OUT;
  }
  return divide(pairs.data, pairs.marksByRow(marks));
}
