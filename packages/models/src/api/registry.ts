import { excerpt, MatineeError } from "@matinee/core";
import { again } from "../algorithms/again/index.ts";
import type { Algorithm, NoOptions } from "../algorithms/algorithm.ts";
import { type AutoOptions, auto } from "../algorithms/auto/index.ts";
import { baseline } from "../algorithms/baseline/index.ts";
import { bayes } from "../algorithms/bayes/index.ts";
import type { BayesOptions } from "../algorithms/bayes/schedule.ts";
import { type BlendOptions, blend } from "../algorithms/blend/index.ts";
import { genreDate } from "../algorithms/capstone/genre-date.ts";
import { median, plainEffects, type RegularisedOptions, regularisedEffects } from "../algorithms/capstone/index.ts";
import { type EaseOptions, ease } from "../algorithms/ease/index.ts";
import { type ForestOptions, forest } from "../algorithms/forest/index.ts";
import { type GraphOptions, graph } from "../algorithms/graph/index.ts";
import { ials } from "../algorithms/ials/index.ts";
import { nearestNeighbours } from "../algorithms/knn/index.ts";
import type { KnnOptions } from "../algorithms/knn/search.ts";
import { mf } from "../algorithms/mf/index.ts";
import type { MfOptions } from "../algorithms/mf/schedule.ts";
import type { OptionSpecs } from "../algorithms/options.ts";
import { popular } from "../algorithms/popular/index.ts";
import type { BaselineOptions } from "../algorithms/ridge-biases.ts";
import { type SequenceOptions, sequence } from "../algorithms/sequence/index.ts";
import { readSpec } from "../algorithms/spec.ts";
import { type TrendingOptions, trending } from "../algorithms/trending/index.ts";
import type { IalsOptions } from "../signals/als.ts";

/** Each model's name, and the options that it takes. */
export interface ModelOptions {
  mean: NoOptions;
  median: NoOptions;
  movie: NoOptions;
  "movie-user": NoOptions;
  "movie-user-age": NoOptions;
  "reg-movie-user": RegularisedOptions;
  "reg-movie-user-age": RegularisedOptions;
  "genre-date": RegularisedOptions;
  mf: MfOptions;
  bayes: BayesOptions;
  baseline: BaselineOptions;
  "knn-item": KnnOptions;
  "knn-user": KnnOptions;
  forest: ForestOptions;
  blend: BlendOptions;
  popular: NoOptions;
  ials: IalsOptions;
  trending: TrendingOptions;
  again: NoOptions;
  ease: EaseOptions;
  graph: GraphOptions;
  sequence: SequenceOptions;
  auto: AutoOptions;
}

export type ModelName = keyof ModelOptions;
export type ModelSpec = { [Name in ModelName]: { readonly model: Name } & ModelOptions[Name] }[ModelName];

const CAPSTONE = {
  mean: plainEffects("The mean rating", []),
  median,
  movie: plainEffects("Mean + movie effect", ["movie"]),
  "movie-user": plainEffects("Mean + movie and user effects", ["movie", "user"]),
  "movie-user-age": plainEffects("Mean + movie, user and age effects", ["movie", "user", "age"]),
  "reg-movie-user": regularisedEffects("Regularised movie and user effects", ["movie", "user"]),
  "reg-movie-user-age": regularisedEffects("Regularised movie, user and age effects", ["movie", "user", "age"]),
};

const REGISTRY: { readonly [Name in ModelName]: Algorithm<ModelOptions[Name]> } = {
  ...CAPSTONE,
  "genre-date": genreDate,
  baseline,
  mf,
  bayes,
  "knn-item": nearestNeighbours("item"),
  "knn-user": nearestNeighbours("user"),
  forest,
  blend: blend(algorithmOf),
  popular,
  ials,
  trending,
  again,
  ease,
  graph,
  sequence,
  auto: auto(algorithmOf),
};

export interface ModelDescription {
  readonly name: ModelName;
  readonly summary: string;
  /** One of the seven models of the HarvardX capstone. */
  readonly capstone: boolean;
  /** Made for lists, from events or ratings. On ratings its `predict` is that of `baseline`, save in `auto`. */
  readonly ranking: boolean;
  readonly options: OptionSpecs;
}

export function listModels(): ModelDescription[] {
  return Object.entries(REGISTRY).map(([name, { summary, options, ranking = false }]) => ({
    name: name as ModelName,
    summary,
    capstone: name in CAPSTONE,
    ranking,
    options,
  }));
}

export function algorithmOf(name: string): Algorithm & { readonly options: OptionSpecs } {
  if (Object.hasOwn(REGISTRY, name)) return REGISTRY[name as ModelName];
  throw new MatineeError(
    "BAD_OPTION",
    `There is no model ${excerpt(name)}. Choose from ${Object.keys(REGISTRY).join(", ")}.`,
  );
}

/** Reads and checks `name` or `name:key=value,key=value`. */
export function parseSpec(text: string): ModelSpec {
  return readSpec(text, algorithmOf) as ModelSpec;
}
