import type { Corpus } from "../data/corpus.ts";

/** For each item, the share of users who have met it. */
export function sharesOf({ popularity, userCount }: Corpus): Float32Array {
  return Float32Array.from(popularity, (users) => users / userCount);
}
