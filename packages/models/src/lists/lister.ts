import { handicapsOf, type ItemInfo } from "@matinee/core";
import { type Corpus, describerOf, populationOf, rowOf } from "../data/corpus.ts";
import type { Entry, ListRequest } from "../data/list-batch.ts";
import { type Arena, copyInto } from "../runtime/arena.ts";
import { applyAttributeFilter } from "./attribute-filter.ts";
import type { CheckedOptions } from "./options.ts";

/** The items that a list may hold, whoever it is for. */
export interface Candidates {
  readonly options: CheckedOptions;
  /** What an item's score loses for each unit of its handicap. */
  readonly handicapWeight: number;
  /** What each item with events loses from its score: Infinity if it may not be listed. */
  readonly penalties: Float32Array;
  /** Whether any may not. */
  readonly restricted: boolean;
  /** Items with no events, which no model can score yet. They end a list that would otherwise be short. */
  readonly unscored: readonly number[];
}

const MOST_REMEMBERED = 16;

/** Turns scores into lists. */
export class Lister {
  /** Where a model writes its scores. */
  readonly scores: Float32Array;
  private readonly corpus: Corpus;
  private readonly arena: Arena;
  private readonly handicaps: Float32Array;
  private readonly penalties: Float32Array;
  private readonly arrays: Readonly<Record<"scores" | "penalties" | "keys", Float32Array> & { items: Int32Array }>;
  private readonly isPlaced?: (item: number) => boolean;
  private readonly remembered = new Map<string, Omit<Candidates, "options">>();
  private readonly describe: (item: number) => ItemInfo;
  private placed?: Float32Array;

  /** It takes over the arrays of an `earlier` lister, where they have room. */
  constructor(
    corpus: Corpus,
    arena: Arena,
    live?: { isPlaced(item: number): boolean; room: number; earlier?: Lister },
  ) {
    const { itemCount } = corpus;
    const room = live?.room ?? itemCount;
    const kept = live?.earlier?.arrays;
    this.corpus = corpus;
    this.arena = arena;
    this.isPlaced = live?.isPlaced;
    this.handicaps = handicapsOf(corpus.popularity, populationOf(corpus));
    this.arrays =
      kept && kept.keys.length >= itemCount
        ? kept
        : {
            scores: arena.floats(room),
            penalties: arena.floats(room),
            items: arena.ints(room),
            keys: arena.floats(room),
          };
    this.scores = this.arrays.scores.subarray(0, itemCount);
    this.penalties = this.arrays.penalties.subarray(0, itemCount);
    this.describe = describerOf(corpus.items);
  }

  /** At full caution, an item's score loses its handicap times `scale`. */
  candidates(options: CheckedOptions, scale: number): Candidates {
    const { exclude, among } = options;
    const common = { ...this.byAttributes(options, options.caution * scale), options };
    if (exclude.length === 0 && !among) return common;
    const rowsOf = (ids: CheckedOptions["exclude"]): Set<number> =>
      new Set(ids.map((id) => rowOf(this.corpus.items, id)));
    const [excluded, allowed] = [rowsOf(exclude), among && rowsOf(among)];
    const penalties = allowed ? new Float32Array(common.penalties.length).fill(Infinity) : common.penalties.slice();
    // A typed array ignores the rows that it lacks: those of unknown ids, and of items with no events.
    for (const item of allowed ?? []) penalties[item] = common.penalties[item];
    for (const item of excluded) penalties[item] = Infinity;
    const unscored = common.unscored.filter((item) => !excluded.has(item) && (allowed?.has(item) ?? true));
    return { ...common, penalties, unscored, restricted: true };
  }

  /** The best candidates by `scores`, which it overwrites. */
  list(candidates: Candidates, seen: ArrayLike<number>): Entry[] {
    const { scores, arrays: top } = this;
    if (candidates.options.seen === "exclude") for (let at = 0; at < seen.length; at++) scores[seen[at]] = -Infinity;
    if (candidates.options.seen === "only") {
      const kept = Array.from(seen, (item) => scores[item]);
      scores.fill(-Infinity);
      for (let at = 0; at < seen.length; at++) scores[seen[at]] = kept[at];
    }
    return this.listFrom(candidates, seen, ({ penalties, count }) => {
      const most = Math.min(count, scores.length);
      const size = this.arena.kernels.pickTop(scores, penalties, scores.length, most, top.items, top.keys);
      return Array.from(top.items.subarray(0, size), (item) => ({ item, score: scores[item] }));
    });
  }

  /** Asks for ever more of the best, until enough of them pass the `filter`. */
  listFrom(candidates: Candidates, seen: ArrayLike<number>, bestFor: (request: ListRequest) => Entry[]): Entry[] {
    const { count, filter } = candidates.options;
    const verdicts = new Map<number, boolean>();
    for (let wanted = count; ; wanted *= 4) {
      const best = bestFor({ ...this.requestFor(candidates), count: wanted });
      const passed: Entry[] = [];
      for (const entry of best) {
        if (passed.length === count) break;
        if (filter && !verdicts.has(entry.item)) verdicts.set(entry.item, this.passes(filter, entry.item));
        if (!filter || verdicts.get(entry.item)) passed.push(entry);
      }
      if (passed.length === count || best.length < wanted) return this.finish(candidates, passed, seen);
    }
  }

  requestFor({ options: { count, seen, time }, penalties, restricted }: Candidates): ListRequest {
    if (this.placed !== penalties) copyInto(this.penalties, penalties);
    this.placed = penalties;
    return { count, seen, time, penalties: this.penalties, restricted };
  }

  /** Takes off the handicaps, and fills a short list with items that have no events. */
  finish({ options, unscored, handicapWeight }: Candidates, best: Entry[], seen: ArrayLike<number>): Entry[] {
    // In double precision, so that a score is exactly the model's less the handicap.
    const entries =
      handicapWeight === 0
        ? best
        : best
            .map(({ item, score }) => ({ item, score: score - handicapWeight * this.handicaps[item] }))
            .sort((a, b) => b.score - a.score);
    if (entries.length >= options.count) return entries;
    const score = entries.at(-1)?.score ?? 0;
    const met = new Set(Array.from(seen));
    for (const item of unscored) {
      if (entries.length === options.count) break;
      const fits = options.seen === "allow" || met.has(item) === (options.seen === "only");
      if (fits && (!options.filter || this.passes(options.filter, item))) entries.push({ item, score });
    }
    return entries;
  }

  private passes(filter: NonNullable<CheckedOptions["filter"]>, item: number): boolean {
    return filter(this.corpus.items.ids[item], this.describe(item));
  }

  private byAttributes({ genres, tags, years }: CheckedOptions, handicapWeight: number): Omit<Candidates, "options"> {
    const key = JSON.stringify([handicapWeight, genres, tags, years]);
    let found = this.remembered.get(key);
    if (!found) {
      const passes = applyAttributeFilter(this.corpus.items.features, { genres, tags, years });
      const penalties = new Float32Array(this.handicaps.length);
      const unscored: number[] = [];
      let restricted = false;
      for (let item = 0; item < passes.length; item++) {
        const isScored = item < penalties.length && (this.isPlaced?.(item) ?? true);
        if (passes[item] && !isScored) unscored.push(item);
        if (item >= penalties.length) continue;
        penalties[item] = passes[item] && isScored ? handicapWeight * this.handicaps[item] : Infinity;
        restricted ||= penalties[item] === Infinity;
      }
      found = { handicapWeight, penalties, unscored, restricted };
      if (this.remembered.size === MOST_REMEMBERED) this.remembered.delete([...this.remembered.keys()][0]);
      this.remembered.set(key, found);
    }
    return found;
  }
}
