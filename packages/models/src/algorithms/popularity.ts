import { type Corpus, populationOf } from "../data/corpus.ts";

/** For each item, the share of users who have met it. */
export function sharesOf(corpus: Corpus): Float32Array {
  const population = populationOf(corpus);
  return new Float32Array(corpus.popularity).map((users) => users / population);
}
