import { MatineeError } from "@matinee/core";
import type { Algorithm } from "../algorithms/algorithm.ts";
import { type FittedModel, shareWithout } from "../algorithms/fitted-model.ts";
import { openFitted } from "../algorithms/open.ts";
import type { Corpus, Table } from "../data/corpus.ts";
import { type Numbers, type Rows, startsWithout, without } from "../maths/removal.ts";

/** The model in memory of its own, so that nothing lingers in scratch space, and without these rows of its users. */
export function withoutUsers(fitted: FittedModel, algorithm: Algorithm, users: Rows): FittedModel {
  const withEvents = users.filter((user) => user < fitted.corpus.userCount);
  const corpus = { ...corpusWithout(fitted.corpus, withEvents), users: tableWithout(fitted.corpus.users, users) };
  const state = algorithm.withoutUsers?.(fitted.state, withEvents, fitted.corpus);
  const baseline = shareWithout(fitted.baseline, withEvents);
  return { ...fitted, ...openFitted(algorithm, state, corpus), corpus, baseline };
}

function tableWithout({ ids, features }: Table, rows: Rows): Table {
  const gone = new Set(rows);
  const members = without(features.members, rows, (row) => features.starts[row]);
  // An attribute that nobody else has could name them.
  const inUse = new Set(members);
  const vocabulary = features.vocabulary.map((name, at) => (inUse.has(at) ? name : ""));
  return {
    ids: ids.filter((_, row) => !gone.has(row)),
    features: { starts: startsWithout(features.starts, rows), members, vocabulary },
  };
}

function corpusWithout(corpus: Corpus, users: Rows): Corpus {
  if (users.length === 0) return corpus;
  if (users.length === corpus.userCount)
    throw new MatineeError("BAD_DATA", "That would leave the model with no fitted user. Delete the model instead.");
  const { starts, items, codes, levels, weights, times } = corpus.history;
  const popularity = corpus.popularity.slice();
  for (const user of users) {
    // An item stays fitted though its only user goes.
    for (const item of new Set(items.subarray(starts[user], starts[user + 1])))
      popularity[item] = Math.max(1, popularity[item] - 1);
  }
  const others = <Column extends Numbers>(column: Column): Column => without(column, users, (user) => starts[user]);
  const history = {
    levels,
    starts: startsWithout(starts, users),
    items: others(items),
    codes: others(codes),
    weights: weights && others(weights),
    times: times && others(times),
  };
  return {
    ...corpus,
    userCount: corpus.userCount - users.length,
    eventCount: history.items.length,
    popularity,
    history,
  };
}
