import * as v from "valibot";
import type { Corpus, Sizes } from "../data/corpus.ts";
import type { InnerSplit } from "../data/training-set.ts";
import { Arena, footprintOf } from "../runtime/arena.ts";
import type { Algorithm } from "./algorithm.ts";
import { predictAll } from "./batch.ts";
import type { RatingScorer, Scorer } from "./scorer.ts";

/** Room for scores, lists and a user's own events. */
const BYTES_PER_ITEM = 128;

/** A fitted state, with its arrays in the arena that its scorer works in. */
export interface Opened<State> {
  readonly arena: Arena;
  readonly state: State;
  readonly scorer: Scorer;
}

/** An arena with room for this state and for all that serving it takes. It reads only the sizes of the state's arrays. */
export function arenaFor<State>(algorithm: Algorithm<State>, state: State, sizes: Sizes): Arena {
  let bytes = BYTES_PER_ITEM * sizes.itemCount + (algorithm.workspace?.(state, sizes) ?? 0);
  mapArrays(state, (array) => {
    bytes += footprintOf(array.byteLength);
    return array;
  });
  return new Arena(bytes);
}

/** Moves a state out of the arena that it was fitted in, keeping only what its schema names. */
export function openFitted<State>(algorithm: Algorithm<State>, fitted: State, corpus: Corpus): Opened<State> {
  const trimmed = v.parse(algorithm.schema, fitted);
  const arena = arenaFor(algorithm, trimmed, corpus);
  const state = mapArrays(trimmed, (array) => arena.copy(array));
  return { arena, state, scorer: algorithm.open(state, corpus, arena) };
}

/** What a rating algorithm, fitted on one side of an inner split, predicts for the other. */
export function predictHeldOut<State>(
  algorithm: Algorithm<State>,
  state: State,
  { train, heldOut }: InnerSplit,
): Float64Array {
  const { ratings } = openFitted(algorithm, state, train.corpus()).scorer as RatingScorer;
  return predictAll(ratings, train.corpus(), heldOut);
}

export type NumberArray = ArrayBufferView & ArrayLike<number>;

/** The same value, with each typed array in it replaced. */
export function mapArrays<Value>(value: Value, replace: (array: NumberArray) => NumberArray): Value {
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value)) return replace(value as unknown as NumberArray) as Value;
  if (Array.isArray(value)) return value.map((part) => mapArrays(part, replace)) as Value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, mapArrays(part, replace)])) as Value;
}
