import type { JobOptions } from "@matinee/core";
import type { Biases } from "./biases.ts";
import type { Corpus } from "./corpus.ts";
import type { UserRatings } from "./history.ts";
import type { OptionSpec } from "./options.ts";
import type { TrainingSet } from "./training-set.ts";

export interface FitContext extends JobOptions {
  readonly seed: number;
}

/** What a fit learnt along the way, for reports. */
export interface Diagnostics {
  /** RMSE on the inner split for each lambda tried. */
  readonly sweep?: readonly { readonly lambda: number; readonly rmse: number }[];
  /** Each feature's share of the squared error that a forest's splits remove, largest first. */
  readonly importance?: readonly { readonly feature: string; readonly share: number }[];
  /** Of a blend's members. */
  readonly weights?: readonly { readonly model: string; readonly weight: number }[];
  /** The training RMSE at each epoch or sweep. */
  readonly curve?: readonly number[];
  /** One value for each movie, user or age. */
  readonly effects?: readonly { readonly effect: "movie" | "user" | "age"; readonly values: Float64Array }[];
}

export interface Fitted<Options, State> {
  readonly state: State;
  /** The options that the model chose from the data. */
  readonly chosen?: Options;
  readonly diagnostics?: Diagnostics;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A fitted model's view of one user. Items are indices into the training set's id table. */
export interface Taste {
  /** `time` is in Unix seconds, or NaN. */
  estimate(item: number, time: number): number;
  /** The range that should hold the rating with probability `level`. */
  interval?(item: number, time: number, level: number): Interval;
  /** What to rank every item by, where there is something quicker or better than `estimate`. */
  scoreAll?(): Float32Array;
}

export interface Scorer<State = unknown> {
  /** What is saved. A scorer that copies arrays into an arena points here to the copies, so that only they are kept. */
  readonly state: State;
  /** What is predicted when the user or the item is unknown. */
  readonly biases: Biases;
  /** Whether the biases alone give every prediction. */
  readonly additive?: boolean;
  /** For a user of whom nothing is known; by default, the item biases. */
  readonly anyone?: Taste;
  /** Without this and `foldIn`, a user's taste is their bias. */
  tasteOf?(user: number): Taste;
  /** Given at least one rating. The result need only last until the next call. */
  foldIn?(own: UserRatings): Taste;
  /** How like this item each item is. */
  likeness?(item: number): Float32Array;
  /** How far the estimate for `item` moves when each of the ratings moves by one. */
  ratingWeights?(own: UserRatings, item: number): ArrayLike<number>;
  /** The part of the item's bias that is due to its age. */
  ageEffect?(item: number): number;
}

/** A model supplies its estimate for known ids. Id look-up, fallback, clipping, lists and saving are the same for all. */
export interface ModelDefinition<Options = object, State = unknown> {
  readonly summary: string;
  readonly options: { readonly [Key in keyof Options]-?: OptionSpec };
  /** Lets predictions leave the rating scale. */
  readonly unclipped?: boolean;
  /** Made for lists, whose scores are then not ratings and need no caution. */
  readonly ranking?: boolean;
  fit(training: TrainingSet, options: Options, context: FitContext): Promise<Fitted<Options, State>>;
  /** Whether a state read from a file has the sizes and indices that its scorer relies on. */
  isSound(state: State, corpus: Corpus): boolean;
  open(state: State, corpus: Corpus): Scorer<State>;
}
