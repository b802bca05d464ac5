import type { Factors } from "../data/factors.ts";
import type { Entry, ListRequest } from "../data/list-batch.ts";
import type { ItemNews } from "../data/news.ts";
import type { Query } from "../data/query.ts";
import type { Vector } from "../maths/factor-pair.ts";
import type { Pool } from "../runtime/pool.ts";
import type { Biases } from "./biases.ts";

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A fitted model. Every one has `scoreItems` or `lists`; the rest are capabilities that only some have. */
export interface Scorer {
  /** Writes what a list is ordered by into an array of the arena. `time` is in Unix seconds, or NaN. */
  scoreItems?(query: Query, time: number, into: Float32Array): void;
  /** Each query's best items, from a model that scores only those that could be. */
  lists?(pool: Pool, queries: readonly Query[], request: ListRequest, news?: ItemNews): Entry[][];
  /** What `scoreItems` is made of, for listing many users at once. */
  readonly factors?: Factors;
  /** Whether the order of a history matters. */
  readonly sequential?: boolean;
  readonly ratings?: RatingPredictor;
  /** How like this item each item is. */
  similarities?(item: number): Float32Array;
}

/** What a rating model makes of one user. Items are known ones, and nothing is clipped yet. */
export interface Profile {
  predict(item: number, time: number): number;
  /** The range that should hold the rating with probability `level`. */
  interval?(item: number, time: number, level: number): Interval | undefined;
  /** What to rank every item by, where there is something quicker or better than `predict`. */
  scoreItems?(into: Float32Array): void;
  /** In a model that has `factors`. */
  readonly vector?: Vector;
}

/** All that a rating algorithm supplies. */
export interface RatingModel {
  /** What is predicted when the user or the item is unknown. */
  readonly biases: Biases;
  readonly factors?: Omit<Factors, "vectorOf">;
  readonly hasIntervals?: boolean;
  /** Lets predictions leave the rating scale. */
  readonly unclipped?: boolean;
  /** Given a known user, or someone new with at least one rating. Without it, the biases give every prediction. */
  profileOf?(query: Query, bias: number): Profile;
  similarities?(item: number): Float32Array;
  /** How far the prediction for `item` moves when each rating of the history moves by one. */
  ratingWeights?(query: Query, item: number): ArrayLike<number>;
  /** The part of the item's bias that is due to its age. */
  ageEffect?(item: number): number;
}

/** A rating model with the fallback and clipping. An unknown item is -1. */
export interface RatingPredictor {
  readonly model: RatingModel;
  /** The user's effect in the fallback. */
  biasOf(query: Query): number;
  profileOf(query: Query): Profile;
  predict(query: Query, item: number, time: number): number;
  interval(query: Query, item: number, time: number, level: number): Interval | undefined;
  clip(rating: number): number;
}

export interface RatingScorer extends Scorer {
  scoreItems(query: Query, time: number, into: Float32Array): void;
  readonly ratings: RatingPredictor;
}
