import type { Results } from "@matinee/eval";

export const MOVIELENS_10M = "MovieLens 10M";

/** By ratings, users and rated movies: a folder's name proves nothing, and copies differ in layout. */
const EDITIONS: ReadonlyMap<string, string> = new Map([
  ["100004 671 9066", "the MovieLens sample"],
  ["100000 943 1682", "MovieLens 100K"],
  ["100836 610 9724", "MovieLens Latest Small"],
  ["1000209 6040 3706", "MovieLens 1M"],
  ["10000054 69878 10677", MOVIELENS_10M],
  ["20000263 138493 26744", "MovieLens 20M"],
  ["25000095 162541 59047", "MovieLens 25M"],
  ["32000204 200948 84432", "MovieLens 32M"],
]);

export function movieLensEdition({ data }: Results): string | undefined {
  return data.feedback === "ratings" ? EDITIONS.get(`${data.ratings} ${data.users} ${data.items}`) : undefined;
}
