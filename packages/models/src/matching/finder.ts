import { type Id, indexOfIds, MatineeError } from "@matinee/core";
import type { Corpus } from "../corpus.ts";
import { titleOf } from "../serve/lists.ts";
import { keyOf, parseTitle } from "./title-keys.ts";

/** Names an item in any of the ways that a person's own records might. */
export interface ItemQuery {
  /** An id, or failing that a title. */
  readonly item?: Id;
  /** May end in a year in brackets. */
  readonly title?: string;
  readonly year?: number;
  /** The number in an IMDb id: 114709 for tt0114709. */
  readonly imdbId?: number;
}

type Index = Map<string | number, number[]>;

const MOST_SUGGESTIONS = 8;

/** Finds items by id, IMDb id or title. */
export class Finder {
  private readonly corpus: Corpus;
  private indexes?: Record<"imdb" | "exact" | "main" | "other" | "fragment", Index>;

  constructor(corpus: Corpus) {
    this.corpus = corpus;
  }

  /** All the items that fit equally well, most rated first. */
  find({ item, title, year, imdbId }: ItemQuery): number[] {
    const byId = item === undefined ? undefined : indexOfIds(this.corpus.itemIds).get(String(item));
    if (byId !== undefined) return [byId];
    const byImdb = imdbId === undefined ? undefined : this.index().imdb.get(imdbId);
    if (byImdb) return this.mostRatedFirst(byImdb);
    // A number that is no id is far more likely an unknown id than the film "300".
    const name = title ?? (typeof item === "string" && !/^\d+$/.test(item) ? item : undefined);
    const found = name === undefined ? [] : this.byTitle(name, year);
    // An item with another IMDb id is another item, whatever its title.
    return this.mostRatedFirst(
      imdbId === undefined ? found : found.filter((at) => this.corpus.catalogue?.[at]?.imdbId === undefined),
    );
  }

  /** Throws, naming the candidates, unless just one item has this id or title. */
  findOne(name: Id): number {
    const found = this.find({ item: name });
    if (found.length === 1) return found[0];
    const lines = (found.length > 0 ? found : this.suggest(String(name)))
      .map((item) => `\n  ${this.corpus.itemIds[item]}  ${titleOf(this.corpus, item)}`)
      .join("");
    if (found.length > 0)
      throw new MatineeError("AMBIGUOUS", `"${name}" could be any of these. Give an id or a full title:${lines}`);
    throw new MatineeError(
      "NOT_FOUND",
      `No item has the id or title "${name}".${lines && ` These come close:${lines}`}`,
    );
  }

  /** The most rated items whose titles contain this text. */
  private suggest(text: string): number[] {
    const [key] = parseTitle(text).names;
    const items = key
      ? this.corpus.itemIds.flatMap((_, item) => (keyOf(titleOf(this.corpus, item)).includes(key) ? item : []))
      : [];
    return this.mostRatedFirst(items).slice(0, MOST_SUGGESTIONS);
  }

  private byTitle(title: string, givenYear: number | undefined): number[] {
    const { exact, main, other, fragment } = this.index();
    const { names, year: yearInTitle } = parseTitle(title);
    const year = givenYear ?? yearInTitle;
    const within = (index: Index, keys: readonly string[], slack: number): number[] =>
      keys
        .flatMap((key) => index.get(key) ?? [])
        .filter((item) => {
          const released = this.corpus.catalogue?.[item]?.year;
          return year === undefined || (released === undefined ? slack > 0 : Math.abs(released - year) <= slack);
        });
    // The surest reading that fits anything wins. Sources often differ by a year on a film's release.
    const readings = [
      within(exact, [title.trim()], 1),
      ...[0, 1].flatMap((slack) => [
        within(main, names.slice(0, 1), slack),
        [...within(main, names, slack), ...within(other, names, slack)],
      ]),
      year === undefined ? [] : within(fragment, names.slice(0, 1), 0),
    ];
    return readings.find((items) => items.length > 0) ?? [];
  }

  private mostRatedFirst(items: readonly number[]): number[] {
    return [...new Set(items)].sort((a, b) => this.corpus.itemCounts[b] - this.corpus.itemCounts[a]);
  }

  private index(): NonNullable<Finder["indexes"]> {
    if (this.indexes) return this.indexes;
    const { catalogue, itemIds } = this.corpus;
    const [imdb, exact, main, other, fragment] = Array.from({ length: 5 }, (): Index => new Map());
    itemIds.forEach((id, item) => {
      const file = (index: Index, keys: readonly (string | number | undefined)[]): void => {
        for (const key of keys.filter((key) => key !== undefined)) {
          if (!index.has(key)) index.set(key, []);
          index.get(key)?.push(item);
        }
      };
      // Without a catalogue, the ids may be the titles.
      const title = catalogue ? catalogue[item]?.title : id;
      const { names, fragments } = parseTitle(title ?? "");
      file(imdb, [catalogue?.[item]?.imdbId]);
      file(exact, [title]);
      file(main, names.slice(0, 1));
      file(other, names.slice(1));
      file(fragment, fragments);
    });
    this.indexes = { imdb, exact, main, other, fragment };
    return this.indexes;
  }
}
