// Another tool's answers, as learners that fit nothing.

import {
  type Dataset,
  feedbackOf,
  groupRows,
  indexOfIds,
  MatineeError,
  matchPairs,
  type Pairs,
  sum,
} from "@matinee/core";
import type { List, ListRequest, Predictor } from "../metrics/predictor.ts";
import type { ExternalFacts } from "../results/schema.ts";
import type { Learner } from "./learner.ts";

/** Counts what it is asked for, and what it lacks, as it is scored. */
interface Answers extends Predictor {
  readonly facts: ExternalFacts;
}

/**
 * A held-out pair with no prediction, or with NaN, is given the training mean. It has no lists: predictions of held-out
 * pairs alone would give those pairs away.
 */
export function fromPredictions(name: string, given: Pairs & { readonly predictions: ArrayLike<number> }): Learner {
  return learnerOf(name, (train) => {
    if (!train.ratings || feedbackOf(train) === "events") {
      throw new MatineeError("BAD_OPTION", "Events have no ratings to predict. Give lists instead.");
    }
    const mean = sum(train.ratings) / train.ratings.length;
    const facts: ExternalFacts = { gave: "predictions", asked: 0, missing: 0, unused: 0 };
    const predictAll = (pairs: Pairs): Float64Array => {
      const predictions = Float64Array.from(matchPairs(pairs, given), (row) => given.predictions[row] ?? Number.NaN);
      facts.asked = predictions.length;
      facts.missing = predictions.filter(Number.isNaN).length;
      facts.unused = matchPairs(given, pairs).filter((row) => row < 0).length;
      return predictions.map((prediction) => (Number.isNaN(prediction) ? mean : prediction));
    };
    return { facts, predictAll, capabilities: { lists: false } };
  });
}

/**
 * Each user's items, best first. A user with no list scores zero. Items met in training are passed over, as in every
 * other model's lists, unless repeats count.
 */
export function fromLists(name: string, lists: ReadonlyMap<string, readonly string[]>): Learner {
  return learnerOf(name, (train) => {
    const userIndex = indexOfIds(train.userIds);
    const { starts, rows } = groupRows(train.users, train.userIds.length);
    const metBy = (user: number | undefined): string[] =>
      user === undefined
        ? []
        : Array.from(rows.subarray(starts[user], starts[user + 1]), (row) => train.itemIds[train.items[row]]);
    const facts = { gave: "lists" as const, asked: 0, missing: 0, unused: 0, short: 0 };
    const recommend = (user: string, { count, seen }: ListRequest): List => {
      const given = lists.get(user) ?? [];
      const met = new Set(seen === "allow" ? [] : metBy(userIndex.get(user)));
      const items = [...new Set(given)].filter((item) => !met.has(item));
      facts.asked++;
      facts.unused += given.length - items.length;
      if (given.length === 0) facts.missing++;
      else if (items.length < count) facts.short++;
      return items.slice(0, count).map((item) => ({ item }));
    };
    return { facts, recommend };
  });
}

function learnerOf(name: string, fit: (train: Dataset) => Answers): Learner<Answers> {
  return { name, fit, describe: ({ facts }) => ({ options: {}, external: facts }) };
}
