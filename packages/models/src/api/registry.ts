import { againTrainer } from "../algorithms/again/index.ts";
import type { NoOptions, Trainable, Trainer } from "../algorithms/algorithm.ts";
import { type AutoOptions, autoTrainer } from "../algorithms/auto/index.ts";
import { baselineTrainer } from "../algorithms/baseline/index.ts";
import { bayesTrainer } from "../algorithms/bayes/index.ts";
import type { BayesOptions } from "../algorithms/bayes/schedule.ts";
import { type BlendOptions, blendTrainer } from "../algorithms/blend/index.ts";
import { genreDateTrainer } from "../algorithms/capstone/genre-date.ts";
import {
  median,
  plainEffects,
  type RegularisedOptions,
  regularisedEffects,
  sumOfEffects,
} from "../algorithms/capstone/index.ts";
import { type EaseOptions, easeTrainer } from "../algorithms/ease/index.ts";
import { type ForestOptions, forestTrainer } from "../algorithms/forest/index.ts";
import { type GraphOptions, graphTrainer } from "../algorithms/graph/index.ts";
import { ialsTrainer } from "../algorithms/ials/index.ts";
import { nearestNeighboursTrainer } from "../algorithms/knn/index.ts";
import type { KnnOptions } from "../algorithms/knn/search.ts";
import { mfTrainer } from "../algorithms/mf/index.ts";
import type { MfOptions } from "../algorithms/mf/schedule.ts";
import type { OptionSpecs } from "../algorithms/options.ts";
import { popularTrainer } from "../algorithms/popular/index.ts";
import type { BaselineOptions } from "../algorithms/ridge-biases.ts";
import { type SequenceOptions, sequenceTrainer } from "../algorithms/sequence/index.ts";
import { readSpec } from "../algorithms/spec.ts";
import { type TrendingOptions, trendingTrainer } from "../algorithms/trending/index.ts";
import type { IalsOptions } from "../signals/als.ts";
import { algorithmOf } from "./algorithms.ts";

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

/** Functions, since a call at the top of the file would keep every trainer in every bundle. */
const TRAINERS: { readonly [Name in ModelName]: () => Trainer<ModelOptions[Name]> } = {
  mean: () => plainEffects("The mean rating", []),
  median,
  movie: () => plainEffects("Mean + movie effect", ["movie"]),
  "movie-user": () => plainEffects("Mean + movie and user effects", ["movie", "user"]),
  "movie-user-age": () => plainEffects("Mean + movie, user and age effects", ["movie", "user", "age"]),
  "reg-movie-user": () => regularisedEffects("Regularised movie and user effects", ["movie", "user"]),
  "reg-movie-user-age": () => regularisedEffects("Regularised movie, user and age effects", ["movie", "user", "age"]),
  "genre-date": genreDateTrainer,
  baseline: baselineTrainer,
  mf: mfTrainer,
  bayes: bayesTrainer,
  "knn-item": () => nearestNeighboursTrainer("item"),
  "knn-user": () => nearestNeighboursTrainer("user"),
  forest: forestTrainer,
  blend: () => blendTrainer(trainableOf),
  popular: popularTrainer,
  ials: ialsTrainer,
  trending: trendingTrainer,
  again: againTrainer,
  ease: easeTrainer,
  graph: graphTrainer,
  sequence: sequenceTrainer,
  auto: () => autoTrainer(trainableOf),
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
  return (Object.keys(TRAINERS) as ModelName[]).map((name) => {
    const { summary, options, ranking = false } = trainableOf(name);
    return { name, summary, capstone: algorithmOf(name) === sumOfEffects, ranking, options };
  });
}

export function trainableOf(name: string): Trainable {
  return { ...algorithmOf(name), ...TRAINERS[name as ModelName]() };
}

/** Reads and checks `name` or `name:key=value,key=value`. */
export function parseSpec(text: string): ModelSpec {
  return readSpec(text, trainableOf) as ModelSpec;
}
