import { excerpt, intern, MatineeError } from "@matinee/core";
import { MOST_LEVELS } from "../algorithms/bayes/ordinal.ts";
import { publicShare } from "../algorithms/fitted-model.ts";
import { openFitted } from "../algorithms/open.ts";
import { type Corpus, type ItemTable, userTableOf } from "../data/corpus.ts";
import { PublicItems } from "../data/public-items.ts";
import { checkKeys } from "../lists/options.ts";
import { algorithmOf, modelsWhere } from "./algorithms.ts";
import { Model } from "./model.ts";

export interface PublicOptions {
  /** An item, or a link between two, is kept only if so many users have met it, or both. 10 by default. */
  readonly minUsers?: number;
}

const MIN_USERS = 10;

/** A copy that serves new users and knows no user. Updates since the fit are left out. */
export function toPublic(model: Model, options: PublicOptions = {}): Model {
  checkKeys("toPublic", options, ["minUsers"]);
  const fitted = model.fitted();
  const { name, corpus, baseline } = fitted;
  const { minUsers = corpus.published?.minUsers ?? MIN_USERS } = options;
  if (!Number.isInteger(minUsers) || minUsers < 2)
    throw new MatineeError("BAD_OPTION", `minUsers must be a whole number from 2, not ${excerpt(minUsers)}.`);
  const algorithm = algorithmOf(name);
  if (corpus.published) {
    if (minUsers <= corpus.published.minUsers)
      return new Model({ ...fitted, ...openFitted(algorithm, fitted.state, corpus) });
    const message = `This model is already public, at ${corpus.published.minUsers} users. For more, start from the whole model.`;
    throw new MatineeError("BAD_OPTION", message);
  }
  if (!algorithm.forPublic) {
    const others = modelsWhere((other) => other.forPublic);
    throw new MatineeError("BAD_OPTION", `${name} has no public form. These models have one: ${others}.`);
  }
  const items = new PublicItems(corpus, minUsers);
  if (items.rows.length === 0)
    throw new MatineeError("BAD_DATA", `No item has ${minUsers} users, so a public model would be empty.`);
  const kept = publicCorpus(corpus, items, minUsers);
  return new Model({
    ...fitted,
    ...openFitted(algorithm, algorithm.forPublic(fitted.state, items), kept),
    corpus: kept,
    baseline: publicShare(baseline, items),
  });
}

/** Every field is named, so that one added to a corpus is not published by accident. */
function publicCorpus(corpus: Corpus, items: PublicItems, minUsers: number): Corpus {
  const { feedback, rated, scale, history, userCount } = corpus;
  return {
    ...{ feedback, rated, scale, userCount: 0, itemCount: items.rows.length, eventCount: 0 },
    published: { minUsers, userCount },
    users: userTableOf({ userIds: [] }),
    items: publicTable(corpus.items, items),
    popularity: items.popularity,
    history: {
      starts: Int32Array.of(0),
      items: new Int32Array(),
      codes: new Uint8Array(),
      // On a continuous scale, each level is one person's rating.
      levels: history.levels.length > MOST_LEVELS ? Float32Array.of(scale.min, scale.max) : history.levels,
      // Empty, it still says that the order of events came from their times.
      times: history.times && new Uint32Array(),
    },
  };
}

function publicTable({ ids, titles, imdbIds, features }: ItemTable, items: PublicItems): ItemTable {
  const { starts, entries } = items.selectEntries(features.starts);
  const numbers = new Map<string, number>();
  const members = entries.map((at) => intern(numbers, features.vocabulary[features.members[at]]));
  const select = (texts: readonly string[]): string[] => Array.from(items.rows, (item) => texts[item]);
  return {
    ids: select(ids),
    titles: titles && select(titles),
    imdbIds: imdbIds && items.select(imdbIds),
    features: { starts, members, vocabulary: [...numbers.keys()] },
  };
}
