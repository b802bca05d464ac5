import { excerpt, type Id, type ItemInfo, idText, indexOfIds, MatineeError } from "@matinee/core";
import { TitleIndex } from "./title-index.ts";
import { endsInYear, keyOf } from "./title-keys.ts";

/** All that matching needs to know of a model. */
interface ItemNames {
  readonly itemIds: readonly string[];
  /** Each id's position. Built on first use, where it is not given. */
  readonly itemIndex?: ReadonlyMap<string, number>;
  readonly catalogue?: readonly (Omit<ItemInfo, "genres"> | undefined)[];
  /** Each item's number of events. */
  readonly itemCounts: ArrayLike<number>;
}

/** Names an item in any of the ways that a person's own records might. */
export interface ItemQuery {
  /** Text is an id or a title. A number is only an id. */
  readonly item?: Id;
  /** May end in a year in brackets. */
  readonly title?: string;
  /** In the original language, where `title` may be a translation. */
  readonly originalTitle?: string;
  readonly year?: number;
  /** The number in an IMDb id: 114709 for tt0114709. */
  readonly imdbId?: number;
  /** As IMDb has it: "Movie", "TV Series", "tvEpisode". */
  readonly titleType?: string;
}

export interface Candidate {
  readonly item: string;
  readonly title: string;
}

/** What the `item` of a list's rows holds, where all the rows that can tell agree. */
type Naming = "ids" | "titles" | undefined;

const MOST_SUGGESTIONS = 8;
const NUMBER = /^\d+$/;
const CODE = /^(?=.*\d)(?=.*\p{L})\S+$/u;
const FEWEST_CONFIRMING = 5;
const CONFIRMING_SHARE = 0.8;
const IMDB_ID = /^tt(\d+)$/;
/** Catalogues of films do list miniseries, as if they were films. */
const MINISERIES = /mini/i;
const NO_FILM = /series|episode|game/i;
const MARKED_AS_SERIES = /\(\d{4}[-–]|\(TV\b/;

/** The one place where a person's name for an item is matched to it. Ids match exactly, and only titles loosely. */
export class Finder {
  private readonly table: ItemNames;
  private byId?: ReadonlyMap<string, number>;
  private byImdbId?: ReadonlyMap<number, number[]>;
  private byTitle?: TitleIndex;

  constructor(table: ItemNames) {
    this.table = table;
    this.byId = table.itemIndex;
  }

  /** For each row of one list, all the items that fit it equally well, most popular first. */
  findAll(queries: readonly ItemQuery[]): number[][] {
    const naming = this.namingOf(queries);
    const trustsIds = this.titlesConfirmIds(queries);
    return queries.map((query) => this.mostPopularFirst(this.find(query, naming, trustsIds)));
  }

  /** Throws, naming the candidates, unless just one item has this id or title. */
  findOne(name: Id): number {
    const [found] = this.findAll([{ item: name }]);
    if (found.length === 1) return found[0];
    const lines = (found.length > 0 ? found : this.suggest(String(name)))
      .slice(0, MOST_SUGGESTIONS)
      .map((at) => this.candidate(at))
      .map(({ item, title }) => `\n  ${excerpt(item)}  ${title === item ? "" : excerpt(title)}`.trimEnd())
      .join("");
    if (found.length > 0) {
      const remedy = this.withId(name) === undefined ? "an id or a full title" : "a full title";
      throw new MatineeError("AMBIGUOUS", `${excerpt(name)} could be any of these. Give ${remedy}:${lines}`);
    }
    throw new MatineeError(
      "NOT_FOUND",
      `No item has the id or title ${excerpt(name)}.${lines && ` These come close:${lines}`}`,
    );
  }

  candidate(at: number): Candidate {
    const item = this.table.itemIds[at];
    return { item, title: this.table.catalogue?.[at]?.title ?? item };
  }

  private find(query: ItemQuery, naming: Naming, trustsIds: boolean): number[] {
    const { item, imdbId } = query;
    const byImdbId = imdbId === undefined ? undefined : this.imdbIndex().get(imdbId);
    if (byImdbId) return byImdbId;
    const titles = [query.title, query.originalTitle].flatMap((title) => (title ? String(title) : []));
    const found = titles.length > 0 ? this.findTitled(query, titles, trustsIds) : this.findNamed(query, naming);
    // An item with another IMDb id is another item, whatever its title.
    return imdbId === undefined ? found : found.filter((at) => at === this.withId(item) || !this.imdbIdOf(at));
  }

  /** Products get renamed, so a code such as SKU-25 always stands. A number may be a mere row number, and yields to the title. */
  private findTitled(query: ItemQuery, titles: readonly string[], trustsIds: boolean): number[] {
    const identified = this.withId(query.item);
    if (identified !== undefined && (trustsIds || CODE.test(String(query.item)))) return [identified];
    const titled = titles.flatMap((title) => this.withTitle(title, query));
    if (identified === undefined) return titled;
    if (titled.length > 0) return titled.includes(identified) ? [identified] : titled;
    return titles.some((title) => this.titleIndex().mayName(identified, title, query.year)) ? [identified] : [];
  }

  private findNamed(query: ItemQuery, naming: Naming): number[] {
    const identified = this.withId(query.item);
    const { item } = query;
    if (typeof item !== "string" || naming === "ids") return identified === undefined ? [] : [identified];
    if (identified !== undefined) return [identified, ...this.rivalsOf(identified)];
    // Among titles, a number is one more. Elsewhere it is far more likely an unknown id than the film "300".
    if (NUMBER.test(item) && naming !== "titles") return [];
    return this.withTitle(item, query).filter((at) => this.hasTitle(at));
  }

  /** Whether so many rows have the title that goes with their id, that the others must be of renamed items. */
  private titlesConfirmIds(queries: readonly ItemQuery[]): boolean {
    const agreements = queries.flatMap(({ item, title, year }) => {
      const identified = title ? this.withId(item) : undefined;
      return identified === undefined ? [] : this.titleIndex().mayName(identified, String(title), year);
    });
    const confirmed = agreements.filter(Boolean).length;
    return confirmed >= FEWEST_CONFIRMING && confirmed >= CONFIRMING_SHARE * agreements.length;
  }

  private namingOf(queries: readonly ItemQuery[]): Naming {
    const names = queries.flatMap(({ item, title }) => (typeof item === "string" && !title ? item : []));
    const hasTitles = names.some(
      (item) => this.withId(item) === undefined && this.findNamed({ item }, undefined).length > 0,
    );
    const hasIds = names.some(
      (item) => this.withId(item) !== undefined && this.findNamed({ item }, undefined).length === 1,
    );
    if (hasIds === hasTitles) return undefined;
    return hasIds ? "ids" : "titles";
  }

  /** The other items whose title is this one's id, as "300" is to an item with the id 300. */
  private rivalsOf(at: number): readonly number[] {
    if (!this.table.catalogue) return [];
    const called = this.titleIndex().called(this.table.itemIds[at]);
    return called.includes(at) ? [] : called.filter((other) => this.hasTitle(other));
  }

  private withId(id: Id | undefined): number | undefined {
    this.byId ??= indexOfIds(this.table.itemIds);
    return id === undefined || id === null ? undefined : this.byId.get(idText(id));
  }

  private withTitle(title: string, { year, titleType = "" }: ItemQuery): number[] {
    const identified = this.withId(title);
    if (identified !== undefined && !this.hasTitle(identified)) return [identified];
    // An id with no digits may be a title, as "Alien" is. One with digits is a code, in which every mark counts.
    const found = this.titleIndex()
      .find(title, year)
      .filter((at) => this.hasTitle(at) || !/\d/.test(this.table.itemIds[at]));
    if (!NO_FILM.test(titleType)) return found;
    return found.filter(
      (at) =>
        MARKED_AS_SERIES.test(this.candidate(at).title) ||
        (MINISERIES.test(titleType) && this.titleIndex().yearOf(at) === year),
    );
  }

  /** An id such as "Heat (1995)" is plainly a title too. */
  private hasTitle(at: number): boolean {
    return this.table.catalogue?.[at]?.title !== undefined || endsInYear(this.table.itemIds[at]);
  }

  /** The most popular items whose titles contain this text. */
  private suggest(text: string): number[] {
    const key = keyOf(text.replace(/\(.*\)\s*$/, ""));
    const holdsKey = (at: number): boolean => key !== "" && keyOf(this.candidate(at).title).includes(key);
    return this.mostPopularFirst([...this.table.itemIds.keys()].filter(holdsKey));
  }

  private mostPopularFirst(items: readonly number[]): number[] {
    const { itemCounts } = this.table;
    return [...new Set(items)].sort((a, b) => itemCounts[b] - itemCounts[a]);
  }

  private imdbIdOf(at: number): number | undefined {
    return this.table.catalogue?.[at]?.imdbId ?? (Number(IMDB_ID.exec(this.table.itemIds[at])?.[1]) || undefined);
  }

  private imdbIndex(): ReadonlyMap<number, number[]> {
    if (this.byImdbId) return this.byImdbId;
    const index = new Map<number, number[]>();
    for (const at of this.table.itemIds.keys()) {
      const imdbId = this.imdbIdOf(at);
      if (imdbId !== undefined) index.set(imdbId, [...(index.get(imdbId) ?? []), at]);
    }
    this.byImdbId = index;
    return index;
  }

  private titleIndex(): TitleIndex {
    this.byTitle ??= new TitleIndex(this.table.itemIds, this.table.catalogue);
    return this.byTitle;
  }
}
