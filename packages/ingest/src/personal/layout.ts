import { columnsNamed, isMissing, type Positions, recogniseByItem } from "@matinee/core";
import { looksLikeTime } from "../schema/times.ts";
import { fieldAt, parseRating } from "../schema/values.ts";

/** Where a person's table has each thing. */
export interface Columns extends Positions {
  readonly imdb?: number;
  readonly originalTitle?: number;
  readonly titleType?: number;
  /** Says whether the item has been read or watched, or is only wanted. */
  readonly shelf?: number;
}

/** A site whose exports are known. None of them has a rating of 0, so 0 stands for none. */
export interface Site {
  /** A column that gives the site away. Both are patterns for `columnsNamed`. */
  readonly mark: string;
  /** The column of the person's own rating, as against the site's average. */
  readonly rating: string;
  readonly outOf: number;
  /** Whether its rows with no rating come from a watchlist. */
  readonly unratedAreWanted?: boolean;
}

export interface Layout {
  /** -1 where there is no header. */
  readonly headerAt: number;
  /** Undefined for a plain list, in which each line is one name, whatever separators it holds. */
  readonly columns?: Columns;
  readonly site?: Site;
}

const SITES: Readonly<Record<string, Site>> = {
  letterboxd: { mark: "letterboxd(uri|url)", rating: "rating", outOf: 5 },
  imdb: { mark: "const", rating: "(your|my)?rating|.+rated(?<!daterated)", outOf: 10, unratedAreWanted: true },
  goodreads: { mark: "exclusiveshelf|bookshelves", rating: "myrating", outOf: 5 },
};

const SURE_NAME = /(title|name|item|id|sku|code|isbn|asin)$/i;
const YEAR = /^(18[89]|19\d|20\d)\d$/;

export function findLayout(table: readonly string[][], separator?: string): Layout {
  const headerAt = table.findIndex((row, at) => isHeader(row, at === 0 && separator !== " ", table[at + 1]));
  if (headerAt >= 0) return { headerAt, ...byName(table[headerAt]) };
  if (table[0]?.length === 1 && namesItems(recogniseByItem(table[0]))) return { headerAt: 0 };
  // Spaces part the words of titles too, so they make columns only where every row ends in a number.
  const isList = separator === " " && !table.every((row) => row.length > 1 && isNumber(row[row.length - 1]));
  return { headerAt, columns: isList ? undefined : byPosition(table) };
}

export function namesItems({ item, title, originalTitle, imdb }: Columns): boolean {
  return (item ?? title ?? originalTitle ?? imdb) !== undefined;
}

/** Titles such as "Score, The" and "Scary Movie" hold the names of columns, so one name alone needs more evidence. */
function isHeader(row: string[], isFirst: boolean, next: readonly string[] = []): boolean {
  if (row.length < 2 || row.some(isNumber)) return false;
  const { columns } = byName(row);
  if (columns.rating !== undefined && isNumber(fieldAt(next, columns.rating))) return true;
  const named = new Set(Object.values(columns).filter((at) => at !== undefined));
  return namesItems(columns) && (named.size > 1 || (isFirst && row.some((name) => SURE_NAME.test(name))));
}

function byName(header: string[]): { columns: Columns; site?: Site } {
  const named = (pattern: string): number | undefined => columnsNamed(header, pattern)[0];
  const site = Object.values(SITES).find(({ mark }) => named(mark) !== undefined);
  const usual = recogniseByItem(header);
  const columns = {
    ...usual,
    // Only a plain "Year" is the work's own: Goodreads' "Year Published" is that of one edition.
    ...(site && { rating: named(site.rating), year: named("year") }),
    // Beside ratings, "Minutes" or "Views" describes the item.
    weight: usual.rating === undefined ? usual.weight : undefined,
    originalTitle: named("originaltitle"),
    titleType: named("titletype"),
    shelf: named("(exclusive)?shelf|(my|read|watch)?status") ?? named("bookshelves"),
  };
  return { columns, site };
}

/** A row is an item and perhaps its rating or title. A user may come before, a year between and a time after. */
function byPosition(table: readonly string[][]): Columns | undefined {
  const widths = table.map((row) => row.length).sort((a, b) => a - b);
  const filled = table.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  const width = Math.min(filled, widths[(widths.length - 1) >> 1] ?? 0);
  const rows = table.filter((row) => row.length >= width);
  const valuesAt = (at: number): string[] => rows.map((row) => row[at]).filter((text) => !isMissing(text));
  const mostly = (at: number, test: (text: string) => boolean): boolean =>
    valuesAt(at).length > 0 && 2 * valuesAt(at).filter(test).length >= valuesAt(at).length;
  if (width < 2) return undefined;

  const time = mostly(width - 1, looksLikeTime) ? width - 1 : undefined;
  const end = time ?? width;
  const last = end - 1;
  const isOneUser = rows.length > 1 && new Set(valuesAt(0)).size === 1;
  if (end === 1) return { item: 0, time };
  if (end === 2 && isOneUser && !mostly(1, (text) => Math.abs(parseRating(text, false)) <= 10))
    return { user: 0, item: 1, time };
  if (end === 2 && rows.length > 1 && valuesAt(0).every(isNumber) && !mostly(1, isNumber))
    return { item: 0, title: 1, time };
  if (end > 3 || !(mostly(last, isNumber) || valuesAt(last).length === 0)) return undefined;
  const isYear = !mostly(0, isNumber) && !isOneUser && mostly(1, (text) => YEAR.test(text));
  if (isYear) return { title: 0, year: 1, rating: end === 3 ? 2 : undefined, time };
  return end === 2 ? { item: 0, rating: 1, time } : { user: 0, item: 1, rating: 2, time };
}

function isNumber(text: string): boolean {
  return !Number.isNaN(parseRating(text, false));
}
