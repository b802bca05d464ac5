import type { Corpus } from "./corpus.ts";
import { historyOf, selectEvents, type UserHistory } from "./history.ts";

/** Whom a model is asked about: a history, and perhaps the row of a user whom it was fitted on. */
export interface Query {
  /** -1 for anyone else. */
  readonly user: number;
  /** A function, since a model that has the user's row seldom needs it. */
  history(): UserHistory;
  /** The items that a list leaves out by default: those of the history, and any that were met but not rated. */
  seen(): ArrayLike<number>;
}

const NO_EVENTS: UserHistory = { items: [], ratings: [] };

export const ANYONE: Query = { user: -1, history: () => NO_EVENTS, seen: () => NO_EVENTS.items };

export function queryOf(corpus: Corpus, user: number): Query {
  if (user < 0) return ANYONE;
  let history: UserHistory | undefined;
  return {
    user,
    history() {
      history ??= historyOf(corpus.history, user);
      return history;
    },
    seen: () => corpus.history.items.subarray(corpus.history.starts[user], corpus.history.starts[user + 1]),
  };
}

const narrowed = new WeakMap<Query, Query>();

/** The same query without the items that came after the fit. */
export function withFittedItems(query: Query, fitted: number): Query {
  if (query.user >= 0) return query;
  if (!narrowed.has(query)) {
    const history = query.history();
    const kept: number[] = [];
    for (let at = 0; at < history.items.length; at++) if (history.items[at] < fitted) kept.push(at);
    const events = kept.length < history.items.length && selectEvents(history, kept);
    narrowed.set(query, events ? { ...query, history: () => events } : query);
  }
  return narrowed.get(query) as Query;
}

export function isEmpty(query: Query): boolean {
  return query.user < 0 && query.history().items.length === 0;
}

/** Remembers what `prepare` makes of a query: for someone new, as long as their query lives, and otherwise until the next. */
export function perQuery<Prepared>(prepare: (query: Query) => Prepared): (query: Query) => Prepared {
  const kept = new WeakMap<Query, Prepared>();
  let lastQuery: Query | undefined;
  let last: Prepared;
  return (query) => {
    if (query === lastQuery) return last;
    last = (query.user < 0 ? kept.get(query) : undefined) ?? prepare(query);
    lastQuery = query;
    if (query.user < 0) kept.set(query, last);
    return last;
  };
}
