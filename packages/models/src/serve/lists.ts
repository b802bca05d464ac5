import { type Id, indexOfIds, MatineeError } from "@matinee/core";
import type { Corpus } from "../corpus.ts";
import type { Leaderboard } from "./top.ts";

export interface ListOptions {
  /** 10 by default. The list is shorter only when there are fewer candidates. */
  readonly count?: number;
  /** Keeps items that have any of these genres, in any letter case. */
  readonly genres?: readonly string[];
  /** Keeps items released in this span, ends included. */
  readonly years?: { readonly from?: number; readonly to?: number };
  /** Ids to leave out. */
  readonly exclude?: Iterable<Id>;
  /** How much to hold back items that few have rated; 1 by default. At 0, lists follow the model alone. */
  readonly caution?: number;
}

export interface Listed {
  readonly item: string;
  /** The id, where the catalogue has no title. */
  readonly title: string;
  /** What the list is ordered by. */
  readonly score: number;
}

/** An item is half trusted once this share of the users has rated it, or `FEWEST_TRUSTED`. */
const TRUSTED_SHARE = 0.002;
const FEWEST_TRUSTED = 5;

export function titleOf({ catalogue, itemIds }: Corpus, item: number): string {
  return catalogue?.[item]?.title ?? itemIds[item];
}

/** For each item, from 1 when nobody has rated it down towards 0: how much of its score could be luck. */
export function obscurities({ itemCounts, userIds }: Corpus): Float32Array {
  const trusted = Math.max(FEWEST_TRUSTED, TRUSTED_SHARE * userIds.length);
  return Float32Array.from(itemCounts, (count) => Math.sqrt(trusted / (trusted + count)));
}

/** Makes lists under one set of options. */
export class Lister {
  private readonly corpus: Corpus;
  private readonly count: number;
  private readonly leaderboard: Leaderboard;
  private readonly weight: number;
  private readonly filteredOut: number[] = [];

  /** At full caution, an item's score loses its handicap on the leaderboard times `stake`. */
  constructor(corpus: Corpus, leaderboard: Leaderboard, stake: number, options: ListOptions) {
    const { count = 10, caution = 1, genres = [], years, exclude = [] } = options;
    if (!Number.isInteger(count) || count < 1)
      throw new MatineeError("BAD_OPTION", `count must be a whole number from 1, not ${count}.`);
    if (!(caution >= 0 && caution < Infinity))
      throw new MatineeError("BAD_OPTION", `caution must be a number from 0, not ${caution}.`);
    this.corpus = corpus;
    this.count = count;
    this.weight = caution * stake;
    this.leaderboard = leaderboard;
    if (genres.length > 0) this.keepOnly(genreFilter(corpus, genres));
    if (years) this.keepOnly(yearFilter(corpus, years));
    for (const id of exclude) {
      const item = indexOfIds(corpus.itemIds).get(String(id));
      if (item !== undefined) this.filteredOut.push(item);
    }
  }

  /** The best items that are not `barred`, each with its index. Overwrites the barred ones' scores. */
  list(scores: Float32Array, barred: ArrayLike<number>): [number, Listed][] {
    const { corpus, leaderboard, weight } = this;
    for (let at = 0; at < barred.length; at++) scores[barred[at]] = -Infinity;
    for (const item of this.filteredOut) scores[item] = -Infinity;
    return leaderboard
      .top(scores, weight, this.count)
      .map(({ at, merit }) => [at, { item: corpus.itemIds[at], title: titleOf(corpus, at), score: merit }]);
  }

  private keepOnly(passes: (item: number) => boolean): void {
    for (let item = 0; item < this.corpus.itemIds.length; item++) if (!passes(item)) this.filteredOut.push(item);
  }
}

function genreFilter({ catalogue = [] }: Corpus, genres: readonly string[]): (item: number) => boolean {
  const known = [...new Set(catalogue.flatMap((info) => info?.genres ?? []))].sort();
  const wanted = genres.flatMap((genre) => {
    const spellings = known.filter((other) => other.toLowerCase() === genre.toLowerCase());
    if (spellings.length > 0) return spellings;
    const choices = known.length > 0 ? `Choose from ${known.slice(0, 40).join(", ")}.` : "The model has no genres.";
    throw new MatineeError("BAD_OPTION", `There is no genre "${genre}". ${choices}`);
  });
  return (item) => catalogue[item]?.genres.some((genre) => wanted.includes(genre)) ?? false;
}

function yearFilter(
  { catalogue = [] }: Corpus,
  { from = -Infinity, to = Infinity }: NonNullable<ListOptions["years"]>,
): (item: number) => boolean {
  if (!catalogue.some((info) => info?.year !== undefined))
    throw new MatineeError("BAD_OPTION", "The model has no release years.");
  if (!(from <= to)) throw new MatineeError("BAD_OPTION", `years cannot run from ${from} to ${to}.`);
  return (item) => {
    const year = catalogue[item]?.year;
    return year !== undefined && year >= from && year <= to;
  };
}
