import { groupRows, type Pairs } from "@matinee/core";
import { type Corpus, locate } from "../data/corpus.ts";
import { type Query, queryOf } from "../data/query.ts";
import { biasesAt } from "./biases.ts";
import type { RatingPredictor } from "./scorer.ts";

/** The query of a user whose history has changed since the fit. */
type QueryFor = (user: string) => Query | undefined;

export function predictAll(
  predictor: RatingPredictor,
  corpus: Corpus,
  pairs: Pairs,
  queryFor?: QueryFor,
): Float64Array {
  const { users, items } = pairs;
  const { biases, profileOf } = predictor.model;
  const predictions = new Float64Array(users.length);
  if (profileOf) {
    byUser(corpus, pairs, queryFor, (query, row, item, time) => {
      predictions[row] = predictor.predict(query, item, time);
    });
  } else {
    const { mean, user, item } = biasesAt(biases, ...locate(corpus, pairs));
    for (let row = 0; row < users.length; row++)
      predictions[row] = predictor.clip(mean + user[users[row]] + item[items[row]]);
  }
  return predictions;
}

/** NaN where a pair has no interval. */
export interface Intervals {
  readonly low: Float64Array;
  readonly high: Float64Array;
}

export function intervalAll(
  predictor: RatingPredictor,
  corpus: Corpus,
  pairs: Pairs,
  level: number,
  queryFor?: QueryFor,
): Intervals {
  const [low, high] = [new Float64Array(pairs.users.length), new Float64Array(pairs.users.length)];
  byUser(corpus, pairs, queryFor, (query, row, item, time) => {
    const interval = predictor.interval(query, item, time, level);
    low[row] = interval?.low ?? Number.NaN;
    high[row] = interval?.high ?? Number.NaN;
  });
  return { low, high };
}

/** Visits the pairs user by user, since some models do most of their work once for each. */
function byUser(
  corpus: Corpus,
  pairs: Pairs,
  queryFor: QueryFor | undefined,
  visit: (query: Query, row: number, item: number, time: number) => void,
): void {
  const { items, times } = pairs;
  const [userAt, itemAt] = locate(corpus, pairs);
  const { starts, rows } = groupRows(pairs.users, userAt.length);
  for (let group = 0; group < userAt.length; group++) {
    if (starts[group] === starts[group + 1]) continue;
    const query = queryFor?.(pairs.userIds[group]) ?? queryOf(corpus, userAt[group]);
    for (let at = starts[group]; at < starts[group + 1]; at++) {
      const row = rows[at];
      visit(query, row, itemAt[items[row]], times ? times[row] : Number.NaN);
    }
  }
}
