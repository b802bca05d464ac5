import { checkpoint, type Dataset, groupRows, indexOfIds, type JobOptions, MatineeError, sum } from "@matinee/core";
import type { Split } from "@matinee/split";
import type { Predictor } from "./predictor.ts";

const USERS_PER_CHECKPOINT = 32;

export interface RankingOptions {
  /** The length of each list; 10 by default. */
  readonly k?: number;
  /** A held-out rating counts as a hit from here up; by default, from the mean training rating. */
  readonly relevantFrom?: number;
}

/** Means over the users who have a relevant held-out rating. */
export interface Ranking {
  k: number;
  relevantFrom: number;
  users: number;
  precision: number;
  recall: number;
  ndcg: number;
  /** The share of the training set's items that appear in any of the lists. */
  coverage: number;
}

/**
 * Scores top-k lists drawn from all the items that a user has not rated in training. A predictor with no `recommend`
 * has its items ranked by `predict`.
 */
export async function rank(
  predictor: Predictor,
  { train, heldOut }: Split,
  options: RankingOptions & JobOptions = {},
): Promise<Ranking> {
  const { k = 10, relevantFrom = Math.fround(sum(train.ratings) / train.ratings.length) } = options;
  if (!Number.isInteger(k) || k < 1) throw new MatineeError("BAD_OPTION", `k must be a whole number from 1, not ${k}.`);
  const listFor = predictor.recommend
    ? (user: string) => predictor.recommend?.(user, { count: k }) ?? []
    : listsByPrediction(predictor, train, k);
  const relevant = relevantItems(heldOut, relevantFrom);
  const discount = (position: number): number => 1 / Math.log2(position + 2);
  const listed = new Set<string>();
  const totals = { precision: 0, recall: 0, ndcg: 0 };
  let done = 0;
  for (const [user, wanted] of relevant) {
    if (done++ % USERS_PER_CHECKPOINT === 0) await checkpoint(options, { task: "Ranking", done, total: relevant.size });
    const items = [...new Set(listFor(user).map(({ item }) => String(item)))].slice(0, k);
    for (const item of items) listed.add(item);
    const hits = items.flatMap((item, position) => (wanted.has(item) ? discount(position) : []));
    totals.precision += hits.length / k;
    totals.recall += hits.length / wanted.size;
    totals.ndcg +=
      sum(hits) / sum(Array.from({ length: Math.min(k, wanted.size) }, (_, position) => discount(position)));
  }
  const users = relevant.size;
  const [precision, recall, ndcg] = [totals.precision, totals.recall, totals.ndcg].map(
    (total) => total / Math.max(1, users),
  );
  return { k, relevantFrom, users, precision, recall, ndcg, coverage: listed.size / train.itemIds.length };
}

function relevantItems({ users, items, ratings, userIds, itemIds }: Dataset, from: number): Map<string, Set<string>> {
  const relevant = new Map<string, Set<string>>();
  ratings.forEach((rating, row) => {
    const user = userIds[users[row]];
    if (rating >= Math.fround(from)) relevant.set(user, (relevant.get(user) ?? new Set()).add(itemIds[items[row]]));
  });
  return relevant;
}

function listsByPrediction(predictor: Predictor, train: Dataset, k: number): (user: string) => { item: string }[] {
  const { starts, rows } = groupRows(train.users, train.userIds.length);
  const userIndex = indexOfIds(train.userIds);
  return (user) => {
    const index = userIndex.get(user);
    const rated = new Set(
      index === undefined ? [] : rows.slice(starts[index], starts[index + 1]).map((row) => train.items[row]),
    );
    return train.itemIds
      .flatMap((item, at) => (rated.has(at) ? [] : { item, score: predictor.predict(user, item) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, k);
  };
}
