import { MatineeError } from "@matinee/core";
import type { Algorithm } from "../algorithms/algorithm.ts";
import { biasesWithout } from "../algorithms/biases.ts";
import type { FittedModel } from "../algorithms/fitted-model.ts";
import { openFitted } from "../algorithms/open.ts";
import type { Corpus } from "../data/corpus.ts";
import { startsWithout, without } from "../maths/removal.ts";

/** The model in memory of its own, so that nothing lingers in scratch space, and without this row of its users, if any. */
export function withoutUser(fitted: FittedModel, algorithm: Algorithm, user: number): FittedModel {
  const corpus = user < 0 ? fitted.corpus : corpusWithout(fitted.corpus, user);
  const isFitted = corpus.userCount < fitted.corpus.userCount;
  const state = isFitted ? algorithm.withoutUser?.(fitted.state, user, fitted.corpus) : fitted.state;
  const baseline =
    isFitted && fitted.baseline
      ? { ...fitted.baseline, biases: biasesWithout(fitted.baseline.biases, user) }
      : fitted.baseline;
  return { ...fitted, ...openFitted(algorithm, state, corpus), corpus, baseline };
}

function corpusWithout(corpus: Corpus, user: number): Corpus {
  const { users, history } = corpus;
  const { features } = users;
  const members = without(features.members, features.starts[user], features.starts[user + 1]);
  // An attribute that nobody else has could name them.
  const inUse = new Set(members);
  const vocabulary = features.vocabulary.map((name, at) => (inUse.has(at) ? name : ""));
  const table = {
    ids: users.ids.toSpliced(user, 1),
    features: { starts: startsWithout(features.starts, user), members, vocabulary },
  };
  if (user >= corpus.userCount) return { ...corpus, users: table };
  if (corpus.userCount === 1)
    throw new MatineeError("BAD_DATA", "That is the model's only fitted user. Delete the model instead.");
  const [start, end] = [history.starts[user], history.starts[user + 1]];
  const popularity = corpus.popularity.slice();
  // An item stays fitted though its only user goes.
  for (const item of new Set(history.items.subarray(start, end))) popularity[item] = Math.max(1, popularity[item] - 1);
  return {
    ...corpus,
    users: table,
    userCount: corpus.userCount - 1,
    eventCount: corpus.eventCount - (end - start),
    popularity,
    history: {
      levels: history.levels,
      starts: startsWithout(history.starts, user),
      items: without(history.items, start, end),
      codes: without(history.codes, start, end),
      weights: history.weights && without(history.weights, start, end),
      times: history.times && without(history.times, start, end),
    },
  };
}
