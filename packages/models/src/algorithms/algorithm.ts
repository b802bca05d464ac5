import type { JobOptions } from "@matinee/core";
import type { GenericSchema } from "valibot";
import type { Corpus, Sizes } from "../data/corpus.ts";
import type { Goal } from "../data/inner-split.ts";
import type { PublicItems } from "../data/public-items.ts";
import type { TrainingSet } from "../data/training-set.ts";
import type { Rows } from "../maths/removal.ts";
import type { Arena } from "../runtime/arena.ts";
import type { OptionSpec, OptionSpecs } from "./options.ts";
import type { Scorer } from "./scorer.ts";
import type { TreeGrower } from "./tree-grower.ts";

export interface FitContext extends JobOptions {
  readonly seed: number;
  /** What inner splits should be like. Missing when the caller has not said. */
  readonly goal?: Goal;
  /** Whether lists will be judged on items that the user has already met, too. It changes no fit, only which ranker `auto` describes. */
  readonly repeats?: boolean;
  /** Grows a forest's trees elsewhere. The model is the same. */
  readonly treeGrower?: TreeGrower;
}

/** What a fit learnt along the way, for reports. */
export interface Diagnostics {
  /** RMSE on the inner split for each lambda tried. */
  readonly sweep?: readonly { readonly lambda: number; readonly rmse: number }[];
  /** Each feature's share of the squared error that a forest's splits remove, largest first. */
  readonly importance?: readonly { readonly feature: string; readonly share: number }[];
  /** Of a blend's members, or of a model and the baseline that it was shrunk towards. */
  readonly weights?: readonly { readonly model: string; readonly weight: number }[];
  /** The NDCG at 10 that `auto`'s ranker loses on inner splits when each signal is hidden from it, largest first. */
  readonly signals?: readonly { readonly signal: string; readonly gain: number }[];
  /** The training RMSE at each epoch or sweep. */
  readonly curve?: readonly number[];
  /** One value for each movie, user, age, combination of genres or week. */
  readonly effects?: readonly {
    readonly effect: "movie" | "user" | "age" | "genre" | "week";
    readonly values: Float64Array;
  }[];
}

export interface Fitted<Options, State> {
  readonly state: State;
  /** The options that the model chose from the data. */
  readonly chosen?: Options;
  readonly diagnostics?: Diagnostics;
}

/** One way to fit a model. It stands apart from its algorithm, so that a bundle that only serves can drop it. */
export interface Trainer<Options = object, State = unknown> {
  readonly summary: string;
  readonly options: { readonly [Key in keyof Options]-?: OptionSpec };
  /** Under default options on difficult data, it is shrunk towards the baseline as far as inner splits say. */
  readonly guarded?: boolean;
  /** Options for a rough fit, where those inner splits would otherwise take long. */
  quicker?(options: Options): Options;
  fit(training: TrainingSet, options: Options, context: FitContext): Promise<Fitted<Options, State>>;
}

/** What a fitted state is, and how it answers. Id look-up, the fallback, clipping, lists and saving are the same for all. */
export interface Algorithm<State = unknown> {
  /** Made for lists, so it fits events as well as ratings. The others need one rating for each pair. */
  readonly ranking?: boolean;
  /** What is saved: JSON values and typed arrays, with every constant that an answer depends on. */
  readonly schema: GenericSchema<unknown, State>;
  /** Whether a state read from a file has the sizes and indices that its scorer relies on. */
  isSound(state: State, corpus: Corpus): boolean;
  /** The state's arrays lie in the arena, which is the scorer's to allocate from. */
  open(state: State, corpus: Corpus, arena: Arena): Scorer;
  /** The state with these users' rows taken out. A model that has this can be updated, by folding users in. */
  withoutUsers?(state: State, users: Rows, corpus: Corpus): State;
  /** The state with no user's row, and with these items alone. Without this, a model can't be made public. */
  forPublic?(state: State, items: PublicItems): State;
  /** The most bytes that the scorer allocates, where that is more than a few numbers for each item. */
  workspace?(state: State, sizes: Sizes): number;
}

export type Trainable = Algorithm & Trainer & { readonly options: OptionSpecs };

export type NoOptions = Record<never, never>;
