import { type Dataset, excerpt, MatineeError, seedOf } from "@matinee/core";
import alea from "seedrandom/lib/alea.js";
import { distinctPairs } from "./pairs.ts";
import { divide, HELD_OUT, type Split, TRAIN } from "./split.ts";

export interface FoldOptions {
  /** 5 by default. */
  readonly folds?: number;
  readonly seed?: number;
}

const MOST_FOLDS = 255;

export function foldCountOf({ folds = 5 }: FoldOptions): number {
  if (Number.isInteger(folds) && folds >= 2 && folds <= MOST_FOLDS) return folds;
  throw new MatineeError("BAD_OPTION", `folds must be a whole number from 2 to ${MOST_FOLDS}, not ${excerpt(folds)}.`);
}

/** Deals the pairs at random into folds of equal size. Each function returned makes the split that holds out one fold. */
export function kFold<Data extends Dataset>(data: Data, options: FoldOptions = {}): (() => Split<Data>)[] {
  const folds = foldCountOf(options);
  const pairs = distinctPairs(data);
  if (folds > pairs.count) {
    throw new MatineeError("BAD_OPTION", `folds must be no more than the ${pairs.count} pairs of user and item.`);
  }
  const random = alea(`folds:${seedOf(options)}`);
  const foldOf = new Uint8Array(pairs.count);
  for (let pair = 0; pair < foldOf.length; pair++) {
    const other = Math.floor(random() * (pair + 1));
    foldOf[pair] = foldOf[other];
    foldOf[other] = pair % folds;
  }
  return Array.from(
    { length: folds },
    (_, held) => () => divide(pairs.data, pairs.marksByRow(foldOf.map((fold) => (fold === held ? HELD_OUT : TRAIN)))),
  );
}
