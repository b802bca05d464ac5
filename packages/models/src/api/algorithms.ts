import { excerpt, MatineeError } from "@matinee/core";
import type { Algorithm } from "../algorithms/algorithm.ts";
import { auto } from "../algorithms/auto/index.ts";
import { baseline } from "../algorithms/baseline/index.ts";
import { bayes } from "../algorithms/bayes/index.ts";
import { blend } from "../algorithms/blend/index.ts";
import { genreDate } from "../algorithms/capstone/genre-date.ts";
import { sumOfEffects } from "../algorithms/capstone/index.ts";
import { forest } from "../algorithms/forest/index.ts";
import { ials } from "../algorithms/ials/index.ts";
import { nearestNeighbours } from "../algorithms/knn/index.ts";
import { mf } from "../algorithms/mf/index.ts";
import { popular } from "../algorithms/popular/index.ts";
import { signalModel } from "../algorithms/signal-model.ts";

const ALGORITHMS = {
  mean: sumOfEffects,
  median: sumOfEffects,
  movie: sumOfEffects,
  "movie-user": sumOfEffects,
  "movie-user-age": sumOfEffects,
  "reg-movie-user": sumOfEffects,
  "reg-movie-user-age": sumOfEffects,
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
  trending: signalModel,
  again: signalModel,
  ease: signalModel,
  graph: signalModel,
  sequence: signalModel,
  auto: auto(algorithmOf),
};

export function algorithmOf(name: string): Algorithm {
  if (Object.hasOwn(ALGORITHMS, name)) return ALGORITHMS[name as keyof typeof ALGORITHMS];
  throw new MatineeError("BAD_OPTION", `There is no model ${excerpt(name)}. Choose from ${modelsWhere(() => true)}.`);
}

/** Their names, for a message. */
export function modelsWhere(test: (algorithm: Algorithm) => unknown): string {
  return Object.keys(ALGORITHMS)
    .filter((name) => test(algorithmOf(name)))
    .join(", ");
}
