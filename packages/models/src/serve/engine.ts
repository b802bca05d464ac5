import { type Id, indexOfIds } from "@matinee/core";
import { biasTaste, userBiasOf } from "../biases.ts";
import type { Corpus } from "../corpus.ts";
import type { Interval, ModelDefinition, Scorer, Taste } from "../definition.ts";
import { ratingsOf, type UserRatings } from "../history.ts";

/** One user as a model sees them: known, folded in, or unknown. */
export interface Viewer {
  readonly known: boolean;
  /** Their effect in the model's fallback. */
  readonly bias: number;
  taste(): Taste;
  rated(): ArrayLike<number>;
  ratings(): UserRatings;
}

const NO_RATINGS: UserRatings = { items: [], ratings: [] };

/** What all models share: id look-up, the fallback for unknown ids, and clipping. An unknown item is -1. */
export class Engine {
  readonly corpus: Corpus;
  readonly scorer: Scorer;
  /** The most that obscurity can take off an item's score in a list. */
  readonly stake: number;
  private readonly lowest: number;
  private readonly highest: number;
  private userAt?: ReadonlyMap<string, number>;
  private itemAt?: ReadonlyMap<string, number>;
  private lastGuest?: { own: UserRatings; taste: Taste };

  constructor(definition: ModelDefinition, state: unknown, corpus: Corpus) {
    this.corpus = corpus;
    this.scorer = definition.open(state, corpus);
    this.stake = definition.ranking ? 0 : corpus.scale.unit;
    this.lowest = definition.unclipped ? -Infinity : corpus.scale.min;
    this.highest = definition.unclipped ? Infinity : corpus.scale.max;
  }

  userIndex(user: Id): number {
    this.userAt ??= indexOfIds(this.corpus.userIds);
    return this.userAt.get(String(user)) ?? -1;
  }

  itemIndex(item: Id): number {
    this.itemAt ??= indexOfIds(this.corpus.itemIds);
    return this.itemAt.get(String(item)) ?? -1;
  }

  viewerAt(user: number): Viewer {
    if (user < 0) return this.guest(NO_RATINGS);
    const { scorer, corpus } = this;
    const taste = scorer.tasteOf?.(user) ?? biasTaste(scorer.biases, scorer.biases.user[user]);
    return {
      known: true,
      bias: scorer.biases.user[user],
      taste: () => taste,
      rated: () => corpus.history.items.subarray(corpus.history.starts[user], corpus.history.starts[user + 1]),
      ratings: () => ratingsOf(corpus.history, user),
    };
  }

  guest(own: UserRatings, seen: ArrayLike<number> = own.items): Viewer {
    const { scorer } = this;
    const known = own.items.length > 0;
    const bias = known ? userBiasOf(scorer.biases, own) : 0;
    const taste = (): Taste => {
      if (!known && scorer.anyone) return scorer.anyone;
      if (!known || !scorer.foldIn) return biasTaste(scorer.biases, bias);
      // A scorer holds one guest at a time.
      if (this.lastGuest?.own !== own) this.lastGuest = { own, taste: scorer.foldIn(own) };
      return this.lastGuest.taste;
    };
    return { known, bias, taste, rated: () => seen, ratings: () => own };
  }

  predict(viewer: Viewer, item: number, time: number): number {
    return this.clip(item < 0 ? this.scorer.biases.mean + viewer.bias : viewer.taste().estimate(item, time));
  }

  interval(viewer: Viewer, item: number, time: number, level: number): Interval | undefined {
    const interval = item < 0 ? undefined : viewer.taste().interval?.(item, time, level);
    return interval && { low: this.clip(interval.low), high: this.clip(interval.high) };
  }

  /** What recommendations are ranked by, for every item. The caller may overwrite it. */
  scoreAll(viewer: Viewer): Float32Array {
    const taste = viewer.taste();
    return (
      taste.scoreAll?.() ??
      new Float32Array(this.corpus.itemIds.length).map((_, item) => taste.estimate(item, Number.NaN))
    );
  }

  clip(rating: number): number {
    // Comparisons, unlike Math.min, need no care for NaN and -0, which halves the time of a model of biases.
    if (rating < this.lowest) return this.lowest;
    if (rating > this.highest) return this.highest;
    return rating;
  }
}
