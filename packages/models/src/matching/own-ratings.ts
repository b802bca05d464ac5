import { isRating, MatineeError, secondsOf, type Time } from "@matinee/core";
import type { Corpus } from "../corpus.ts";
import type { UserRatings } from "../history.ts";
import { titleOf } from "../serve/lists.ts";
import type { Finder, ItemQuery } from "./finder.ts";

export interface OwnRating extends ItemQuery {
  readonly rating: number;
  readonly time?: Time;
}

/** Someone whom the model was not fitted on. */
export interface Stranger {
  readonly ratings: readonly OwnRating[];
  /** The top of their scale, such as 10 for IMDb, where it is not the model's. */
  readonly outOf?: number;
}

export interface Unmatched {
  readonly rating: OwnRating;
  /** The items that it could mean, if it is ambiguous; otherwise none. */
  readonly candidates: readonly { readonly item: string; readonly title: string }[];
}

/** Finds each rating's item, never by guessing. Where an item repeats, its latest rating stands. */
export function matchRatings(
  { ratings, outOf }: Stranger,
  corpus: Corpus,
  finder: Finder,
): { own: UserRatings; unmatched: Unmatched[] } {
  const { min, max } = corpus.scale;
  if (outOf !== undefined && !(outOf > 0)) throw new MatineeError("BAD_OPTION", `outOf must be above 0, not ${outOf}.`);
  const zero = Math.min(0, min);
  const rescale = (rating: number): number => (outOf ? Math.max(min, zero + (rating / outOf) * (max - zero)) : rating);
  const standing = new Map<number, { rating: number; time: number }>();
  const unmatched: Unmatched[] = [];
  ratings.forEach((own, at) => {
    if (!isRating(own.rating))
      throw new MatineeError("BAD_DATA", `Rating ${at} must be a finite number, not ${own.rating}.`);
    const found = finder.find(own);
    const time = secondsOf(own.time);
    if (found.length !== 1) {
      unmatched.push({
        rating: own,
        candidates: found.map((item) => ({ item: corpus.itemIds[item], title: titleOf(corpus, item) })),
      });
    } else if (!((standing.get(found[0])?.time ?? Number.NaN) > time)) {
      standing.set(found[0], { rating: rescale(own.rating), time });
    }
  });
  // In item order, so that the order of a person's file cannot change their list.
  const kept = [...standing].sort(([a], [b]) => a - b);
  const times = kept.map(([, { time }]) => time);
  const own = { items: kept.map(([item]) => item), ratings: kept.map(([, { rating }]) => rating) };
  return { own: times.every(Number.isNaN) ? own : { ...own, times }, unmatched };
}
