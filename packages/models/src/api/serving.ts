import { type Id, type ItemInfo, idText, type JobOptions, MatineeError } from "@matinee/core";
import type { FittedModel } from "../algorithms/fitted-model.ts";
import { withBaseline } from "../algorithms/guard.ts";
import type { RatingPredictor, Scorer } from "../algorithms/scorer.ts";
import { type Corpus, describerOf, indexOf, rowOf, type Scale, titleOf } from "../data/corpus.ts";
import type { Entry } from "../data/list-batch.ts";
import { roomFor } from "../data/news.ts";
import { type Query, queryOf } from "../data/query.ts";
import { residualCosines } from "../lists/co-rating.ts";
import { FactorLister } from "../lists/factor-lister.ts";
import { type Candidates, Lister } from "../lists/lister.ts";
import { type CheckedOptions, checkListOptions, type ListOptions, listOf } from "../lists/options.ts";
import { sharedAttributes } from "../lists/shared-attributes.ts";
import { liveScorer } from "../live/live-scorer.ts";
import type { Updates } from "../live/updates.ts";
import { Pool, threadsFor } from "../runtime/pool.ts";
import { algorithmOf } from "./algorithms.ts";
import { Finder } from "./matching/finder.ts";

export interface Listed {
  readonly item: string;
  /** The id, where the catalogue has no title. */
  readonly title: string;
  /** What the list is ordered by. */
  readonly score: number;
}

export interface Recommendation extends Listed {
  /** Missing where the data had no ratings. */
  readonly prediction?: number;
}

/** In `similar`, the handicap's scale as a share of the highest similarity. */
const SIMILARITY_HANDICAP = 0.5;

const [USERS_PER_BATCH, ENTRIES_PER_BATCH] = [1024, 2 ** 17];
/** Of the users' vectors and of their events. With the entries, these fit the spare room of an arena that cannot grow. */
const [CODES_PER_BATCH, EVENTS_PER_BATCH] = [2 ** 19, 2 ** 18];
/** Fewer lists do not repay sorting the items. */
const FEWEST_BATCHED = 32;
const MULTIPLICATIONS_PER_ITEM = 16;

/** A model as it stands, and the lists that it makes. An update makes another. */
export class Serving {
  readonly fitted: FittedModel;
  readonly updates?: Updates;
  /** Of the updates, when it was made. */
  readonly version?: number;
  /** After an update, it has a row for every item. */
  readonly corpus: Corpus;
  readonly predictor?: RatingPredictor;
  readonly ranking: boolean;
  readonly sequential: boolean;
  /** Missing where every row is an event. */
  readonly scale?: Scale;
  /** The fitted scorer with its share of the baseline. */
  readonly base: Scorer;
  readonly describe: (item: number) => ItemInfo;
  private readonly scorer: Scorer;
  /** For one list at a time. */
  private readonly alone: Pool;
  private readonly placed?: number;
  private madeFinder?: Finder;
  private madeLister?: Lister;
  private earlierLister?: Lister;

  /** It takes over what it can from an `earlier` one, of the same fit. */
  constructor(fitted: FittedModel, updates?: Updates, earlier?: Serving) {
    const { corpus, baseline, scorer, arena } = fitted;
    this.fitted = fitted;
    this.updates = updates;
    this.version = updates?.version;
    this.corpus = updates ? updates.currentCorpus() : corpus;
    this.describe = describerOf(this.corpus.items);
    this.alone = earlier?.alone ?? new Pool(arena, 1, {});
    this.ranking = algorithmOf(fitted.name).ranking ?? false;
    this.sequential = scorer.sequential ?? false;
    this.scale = corpus.feedback === "ratings" || !this.ranking ? corpus.scale : undefined;
    this.base = earlier?.base ?? (baseline ? withBaseline(scorer, baseline, corpus, arena) : scorer);
    this.scorer = updates ? liveScorer(this.base, updates, this.corpus, this.ranking) : this.base;
    this.predictor = this.scorer.ratings;
    this.earlierLister = earlier?.madeLister ?? earlier?.earlierLister;
    this.placed = updates?.placedCount;
    if (earlier?.corpus.items !== this.corpus.items) return;
    this.madeFinder = earlier.madeFinder;
    // A model made for lists needs no handicaps, so its filters hold until an item is placed.
    if (this.ranking && earlier.placed === this.placed) this.madeLister = earlier.madeLister;
  }

  queryOf(user: Id): Query {
    const { corpus, updates } = this;
    return updates?.queryOf(idText(user)) ?? queryOf(corpus, rowOf(corpus.users, user, corpus.userCount));
  }

  get ratings(): RatingPredictor {
    if (this.predictor) return this.predictor;
    throw new MatineeError(
      "BAD_OPTION",
      "This model was fitted on events, so it predicts no ratings. Use recommend or similar.",
    );
  }

  finder(): Finder {
    const { items, popularity } = this.corpus;
    const { describe } = this;
    let catalogue: ItemInfo[] | undefined;
    this.madeFinder ??= new Finder({
      itemIds: items.ids,
      itemIndex: indexOf(items),
      itemCounts: Int32Array.from(items.ids, (_, item) => popularity[item] ?? 0),
      get catalogue() {
        catalogue ??= items.titles?.map((_, item) => describe(item));
        return catalogue;
      },
    });
    return this.madeFinder;
  }

  userIds(): string[] {
    return this.corpus.users.ids.slice(0, this.corpus.userCount).concat(this.updates?.newUserIds() ?? []);
  }

  candidates(options: ListOptions): Candidates {
    return this.candidatesFor(checkListOptions(options));
  }

  /** A ranking model's scores are not ratings, and need no caution. */
  candidatesFor(options: CheckedOptions): Candidates {
    return this.lister().candidates(options, this.ranking ? 0 : this.corpus.scale.unit);
  }

  recommend(query: Query, candidates: Candidates): Recommendation[] {
    return this.entriesFor(query, candidates).map((entry) => this.recommendationOf(query, entry));
  }

  /** The same for many users, in batches and on several threads where the model allows. */
  *recommendAll(
    users: readonly string[],
    candidates: Candidates,
    job: JobOptions,
  ): Generator<[string, Recommendation[]]> {
    const { lists, factors } = this.scorer;
    const { count, filter } = candidates.options;
    const byFactors =
      factors && users.length >= FEWEST_BATCHED ? new FactorLister(factors, candidates.penalties) : undefined;
    const listMany = filter ? undefined : (byFactors?.lists.bind(byFactors) ?? lists);
    const work = listMany ? users.length * this.corpus.itemCount * MULTIPLICATIONS_PER_ITEM : 0;
    const pool = new Pool(this.fitted.arena, threadsFor(job, work), job);
    const codes = factors ? factors.pair.items.segments * factors.pair.items.width : 1;
    const size = Math.min(USERS_PER_BATCH, ENTRIES_PER_BATCH / count, CODES_PER_BATCH / codes);
    try {
      for (let end = 0; end < users.length; ) {
        const start = end;
        const queries: Query[] = [];
        for (let events = 0; end < users.length && queries.length < size && events < EVENTS_PER_BATCH; end++) {
          queries.push(this.queryOf(users[end]));
          events += queries[end - start].seen().length;
        }
        const batched = listMany ? queries.filter((query) => !byFactors || factors?.vectorOf(query) !== undefined) : [];
        const found = listMany?.(pool, batched, this.lister().requestFor(candidates)) ?? [];
        let next = 0;
        for (const [at, query] of queries.entries()) {
          const entries =
            query === batched[next]
              ? this.lister().finish(candidates, found[next++], query.seen())
              : this.entriesFor(query, candidates);
          yield [users[start + at], entries.map((entry) => this.recommendationOf(query, entry))];
        }
      }
    } finally {
      void pool.close();
    }
  }

  /** What the default list would give this item, or if the user has met it, a list that allows such items. */
  scoreOf(query: Query, item: number, time: number): number {
    const seen = Array.from(query.seen()).includes(item) ? "allow" : "exclude";
    const options = { ...checkListOptions({ among: this.corpus.items.ids[item], seen }), time };
    return this.entriesFor(query, this.lister().candidates(options, 0))[0]?.score ?? Number.NaN;
  }

  private entriesFor(query: Query, candidates: Candidates): Entry[] {
    const lister = this.lister();
    const { lists } = this.scorer;
    if (lists) return lister.listFrom(candidates, query.seen(), (request) => lists(this.alone, [query], request)[0]);
    this.scorer.scoreItems?.(query, candidates.options.time, lister.scores);
    return lister.list(candidates, query.seen());
  }

  similar(idsOrTitles: Id | readonly Id[], given: ListOptions): Listed[] {
    const options = checkListOptions(given);
    const basket = listOf("The item", idsOrTitles).map((name) => this.finder().findOne(name));
    if (basket.length === 0) throw new MatineeError("BAD_OPTION", "Name at least one item.");
    const each = basket.map((item) => this.similarities(item));
    const lister = this.lister();
    let closest = 0;
    for (let item = 0; item < lister.scores.length; item++) {
      lister.scores[item] = each.reduce((total, similarities) => total + similarities[item], 0) / each.length;
      if (lister.scores[item] > closest && !basket.includes(item)) closest = lister.scores[item];
    }
    const candidates = lister.candidates({ ...options, seen: "exclude" }, SIMILARITY_HANDICAP * closest);
    return lister.list(candidates, basket).map((entry) => this.listedOf(entry));
  }

  similarities(item: number): Float32Array {
    const { history, itemCount, items, feedback } = this.corpus;
    const own =
      item < itemCount && this.updates?.isPlaced(item) !== false ? this.scorer.similarities?.(item) : undefined;
    if (own) return own;
    if (item >= this.fitted.corpus.itemCount || this.corpus.published)
      return sharedAttributes(items.features, itemCount, item);
    return residualCosines(history, feedback === "ratings" ? this.predictor?.model.biases : undefined, itemCount, item);
  }

  private recommendationOf(query: Query, entry: Entry): Recommendation {
    const { item, title, score } = this.listedOf(entry);
    if (!this.predictor) return { item, title, score };
    const row = entry.item < this.corpus.itemCount ? entry.item : -1;
    return { item, title, score, prediction: this.predictor.predict(query, row, Number.NaN) };
  }

  private listedOf({ item, score }: Entry): Listed {
    const { items } = this.corpus;
    return { item: items.ids[item], title: titleOf(items, item), score };
  }

  private lister(): Lister {
    const { updates, earlierLister: earlier } = this;
    this.madeLister ??= new Lister(
      this.corpus,
      this.fitted.arena,
      updates && { isPlaced: (item) => updates.isPlaced(item), room: roomFor(updates), earlier },
    );
    this.earlierLister = undefined;
    return this.madeLister;
  }
}
