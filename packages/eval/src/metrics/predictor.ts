import { excerpt, MatineeError, type Pairs } from "@matinee/core";

/** What a predictor is told when asked for lists. */
export interface ListRequest {
  readonly count: number;
  /** How far to hold back items that few have rated. */
  readonly caution: number;
  /** Where present, the list may hold items that the user has met. */
  readonly seen?: "allow";
}

/** Best first. */
export type List = readonly { readonly item: string | number }[];

export type UserLists =
  Iterable<readonly [user: string, list: List]> | AsyncIterable<readonly [user: string, list: List]>;

/** Matinee's models are predictors, and so is any object with a `predict` or a `recommend`. */
export interface Predictor {
  /** `time` is in Unix seconds. */
  predict?(user: string, item: string, time?: number): number;
  /** A faster way to the same predictions. */
  predictAll?(pairs: Pairs): ArrayLike<number>;
  /** The best items that the user has not met in training. */
  recommend?(user: string, options: ListRequest): List;
  /** A faster way to the same lists, in any order. */
  recommendAll?(options: ListRequest & { readonly threads?: number }, users: readonly string[]): UserLists;
  /** For each pair, the range that should hold the rating with probability `level`; NaN where there is none. */
  intervalAll?(pairs: Pairs, level: number): { low: ArrayLike<number>; high: ArrayLike<number> };
  /** `false` says that it has the method, but is not to be scored by it. */
  readonly capabilities?: { readonly ratings?: boolean; readonly intervals?: boolean; readonly lists?: boolean };
  /** The values that its options took. Tuning searches around those of the defaults. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** Called once a trial has scored it. */
  dispose?(): void;
}

export function predictsRatings({ predict, predictAll, capabilities }: Predictor): boolean {
  return Boolean(predict ?? predictAll) && capabilities?.ratings !== false;
}

/** The same rows without their ratings, which no predictor may see. */
export function pairsOf({ users, items, times, userIds, itemIds }: Pairs): Pairs {
  return { users, items, times, userIds, itemIds };
}

function timeAt({ times }: Pairs, row: number): number | undefined {
  return times && !Number.isNaN(times[row]) ? times[row] : undefined;
}

/** One prediction for each pair. */
export function predictPairs(predictor: Predictor, pairs: Pairs): ArrayLike<number> {
  const { users, items, userIds, itemIds } = pairs;
  if (predictor.predictAll) return predictor.predictAll(pairsOf(pairs));
  const predict = predictor.predict?.bind(predictor);
  if (!predict) throw new MatineeError("BAD_OPTION", "The model has no predict(user, item).");
  return Float64Array.from(users, (user, row) => predict(userIds[user], itemIds[items[row]], timeAt(pairs, row)));
}

export function badPrediction(prediction: unknown, user: string, item: string): MatineeError {
  const pair = `user ${excerpt(user)} and item ${excerpt(item)}`;
  return new MatineeError("BAD_DATA", `The model predicted ${excerpt(prediction)} for ${pair}.`);
}
