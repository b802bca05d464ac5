import { excerpt, idText, isMissing, MatineeError, parseImdbId } from "@matinee/core";
import { findTimeFormat, parseTime } from "../schema/times.ts";
import { fieldAt, parseRating } from "../schema/values.ts";
import { type Columns, findLayout, namesItems, type Site } from "./layout.ts";

/** One row of a person's records, with its item named in whatever way the file has. */
export interface OwnRow {
  /** A number where the file says that it is an id. */
  readonly item?: string | number;
  readonly title?: string;
  readonly originalTitle?: string;
  readonly titleType?: string;
  readonly year?: number;
  readonly imdbId?: number;
  readonly rating?: number;
  readonly time?: number;
  readonly weight?: number;
}

export interface OwnRatings {
  /** What the person has seen, rated or not. */
  readonly ratings: OwnRow[];
  /** The top of the scale, where the file is a known export. */
  readonly outOf?: number;
  /** Rows left out: what is only on a watchlist or a to-read shelf, returns, and rows that name no item. */
  readonly dropped: number;
}

export interface OwnTable {
  /** For messages, and to tell a watchlist, whose columns are those of a list of films seen. */
  readonly name: string;
  readonly rows: readonly string[][];
  readonly separator?: string;
}

const WANTED = /\b(to[-_ ]?(read|watch|play)|(watch|wish|want)[-_ ]?list|want)/i;
const CANONICAL_NUMBER = /^(0|[1-9]\d{0,14})$/;

/** Sorts a person's rows into what they have seen and what they only want to. */
export function parseOwnTable(table: OwnTable): OwnRatings & { wanted: OwnRow[] } {
  const { headerAt, columns, site } = findLayout(table.rows, table.separator);
  const header = table.rows[headerAt] ?? [];
  const records = table.rows.slice(headerAt + 1);
  const rows = columns ? parseRows(table.name, headerAt, header, records, columns, site) : parseList(records, table);
  const isWatchlist = WANTED.test(table.name.replace(/^.*[\\/]/, "").replaceAll("_", " "));
  const [ratings, wanted]: OwnRow[][] = [[], []];
  rows.forEach((row, at) => {
    if (!row) return;
    const shelf = fieldAt(records[at], columns?.shelf);
    const isWish = shelf ? WANTED.test(shelf) : isWatchlist || site?.unratedAreWanted;
    (row.rating === undefined && isWish ? wanted : ratings).push(row);
  });
  return { ratings, wanted, outOf: site?.outOf, dropped: rows.length - ratings.length };
}

/** Letterboxd's zip lists every film seen, rated or not, in this file beside the ratings. */
export const WATCHED: RegExp = /^watched\.csv$/i;

export function withWatched<Rated extends OwnRatings>(rated: Rated, watched: OwnRatings): Rated {
  const keyOf = ({ item, title, year }: OwnRow): string => `${item} ${title} ${year}`;
  const known = new Set(rated.ratings.map(keyOf));
  return { ...rated, ratings: [...rated.ratings, ...watched.ratings.filter((row) => !known.has(keyOf(row)))] };
}

function parseList(records: readonly string[][], { separator = "," }: OwnTable): OwnRow[] {
  const joint = separator === "," || separator === ";" ? `${separator} ` : separator;
  return records.map((record) => ({ item: idText(record.filter(Boolean).join(joint)) }));
}

/** Undefined for a row that is no event. */
function parseRows(
  name: string,
  headerAt: number,
  header: readonly string[],
  records: readonly string[][],
  columns: Columns,
  site: Site | undefined,
): (OwnRow | undefined)[] {
  const fail = (problem: string): never => {
    throw new MatineeError("BAD_DATA", `${name}${problem}.`);
  };
  const columnOf = (at: number | undefined): string[] => records.map((record) => fieldAt(record, at));
  if (!namesItems(columns)) fail(" has no column of items or titles");
  if (new Set(columnOf(columns.user).filter(Boolean)).size > 1) fail(" holds the rows of more than one user");
  const timeFormat = findTimeFormat(columnOf(columns.time), fieldAt(header, columns.time));
  const width = header.length || 1 + Math.max(...Object.values(columns).map((at) => at ?? 0));
  const holdsIds = /id$/i.test(fieldAt(header, columns.item));

  return records.map((record, index) => {
    const place = `, row ${headerAt + index + 2}`;
    if (record.findLastIndex(Boolean) >= width) {
      fail(
        `${place}: expected ${width} fields, found ${excerpt(record.join(","))}. Put quotes around a title that holds a comma`,
      );
    }
    const text = (at: number | undefined): string | undefined => fieldAt(record, at) || undefined;
    const number = (role: "rating" | "weight"): number | undefined => {
      const field = fieldAt(record, columns[role]);
      if (isMissing(field)) return undefined;
      const value = parseRating(field, false);
      return Number.isNaN(value) ? fail(`${place}: expected a ${role}, found ${excerpt(field)}`) : value;
    };
    const item = idText(fieldAt(record, columns.item)) || undefined;
    const row = {
      item: holdsIds && item && CANONICAL_NUMBER.test(item) ? Number(item) : item,
      title: text(columns.title),
      originalTitle: text(columns.originalTitle),
      titleType: text(columns.titleType),
      year: Number(text(columns.year)) || undefined,
      imdbId: parseImdbId(fieldAt(record, columns.imdb)),
      rating: site ? number("rating") || undefined : number("rating"),
      // Times only put rows in order and in bursts, so an unreadable one is no reason to stop.
      time: parseTime(fieldAt(record, columns.time), timeFormat) || undefined,
      weight: number("weight"),
    };
    const isNamed = (row.item ?? row.title ?? row.originalTitle ?? row.imdbId) !== undefined;
    return isNamed && (row.weight ?? 1) > 0 ? row : undefined;
  });
}
