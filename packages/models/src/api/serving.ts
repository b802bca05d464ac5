import { type Id, MatineeError } from "@matinee/core";
import type { FittedModel } from "../algorithms/fitted-model.ts";
import { withBaseline } from "../algorithms/guard.ts";
import type { RatingPredictor, Scorer } from "../algorithms/scorer.ts";
import { type Corpus, describerOf, indexOf, titleOf } from "../data/corpus.ts";
import type { Query } from "../data/query.ts";
import { residualCosines } from "../lists/co-rating.ts";
import { type Candidates, type Entry, Lister } from "../lists/lister.ts";
import { checkListOptions, type ListOptions, listOf } from "../lists/options.ts";
import { sharedAttributes } from "../lists/shared-attributes.ts";
import { Finder } from "./matching/finder.ts";
import { algorithmOf } from "./registry.ts";
import { Users } from "./users.ts";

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

/** All that a model holds in memory, and the lists that it makes from it. */
export class Serving {
  readonly fitted: FittedModel;
  readonly corpus: Corpus;
  readonly users: Users;
  readonly predictor?: RatingPredictor;
  private readonly scorer: Scorer;
  private readonly ranking: boolean;
  private madeFinder?: Finder;
  private madeLister?: Lister;

  constructor(fitted: FittedModel) {
    const { corpus, baseline, scorer, arena } = fitted;
    this.fitted = fitted;
    this.corpus = corpus;
    this.ranking = algorithmOf(fitted.name).ranking ?? false;
    this.scorer = baseline ? withBaseline(scorer, baseline, corpus, arena) : scorer;
    this.predictor = this.scorer.ratings;
    const takesRatings = corpus.feedback === "ratings" || !this.ranking;
    this.users = new Users(corpus, () => this.finder(), takesRatings ? corpus.scale : undefined);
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
    const describe = describerOf(items);
    let catalogue: ReturnType<typeof describe>[] | undefined;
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

  /** A ranking model's scores are not ratings, and need no caution. */
  candidates(options: ListOptions): Candidates {
    return this.lister().candidates(checkListOptions(options), this.ranking ? 0 : this.corpus.scale.unit);
  }

  recommend(query: Query, candidates: Candidates): Recommendation[] {
    const lister = this.lister();
    this.scorer.scoreItems(query, candidates.options.time, lister.scores);
    return lister.list(candidates, query.seen()).map((entry) => this.recommendationOf(query, entry));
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

  private similarities(item: number): Float32Array {
    const { history, itemCount, items, feedback } = this.corpus;
    if (item >= itemCount) return sharedAttributes(items.features, itemCount, item);
    const biases = feedback === "ratings" ? this.predictor?.model.biases : undefined;
    return this.scorer.similarities?.(item) ?? residualCosines(history, biases, itemCount, item);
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
    this.madeLister ??= new Lister(this.corpus, this.fitted.arena);
    return this.madeLister;
  }
}
