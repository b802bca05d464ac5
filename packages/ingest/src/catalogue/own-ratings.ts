import { excerpt, MatineeError } from "@matinee/core";
import { normalName, recogniseByItem } from "../schema/columns.ts";
import { findTimeFormat, parseTime } from "../schema/times.ts";
import { fieldAt, isMissing, parseId, parseImdbId, parseRating } from "../schema/values.ts";
import { readTable } from "../table.ts";

/** One person's ratings, with items named in whatever way the file has. */
export interface OwnRatings {
  readonly ratings: { item?: string; title?: string; year?: number; imdbId?: number; rating: number; time?: number }[];
  /** The top of the scale, where the file is a known export. */
  readonly outOf?: number;
  /** Rows with no rating. */
  readonly dropped: number;
}

/** A column that gives an export away, and the top of its scale. */
const EXPORTS: Readonly<Record<string, number>> = { letterboxduri: 5, const: 10 };

/** Reads a table of items or titles with ratings, a Letterboxd `ratings.csv`, or an IMDb export. */
export async function readOwnRatings(path: string): Promise<OwnRatings> {
  const table = await readTable(path);
  const headerAt = table.findIndex(isHeader);
  const header = table[headerAt] ?? [];
  const rows = table.slice(headerAt + 1);
  const { user, item, title, year, imdb, rating = 1, time } = headerAt < 0 ? { item: 0 } : recogniseByItem(header);
  const fail = (problem: string): never => {
    throw new MatineeError("BAD_DATA", `${path}${problem}.`);
  };
  if ((item ?? title ?? imdb) === undefined) fail(" has no column of items or titles");
  if (new Set(rows.map((row) => fieldAt(row, user))).size > 1) fail(" holds the ratings of more than one user");

  const timeFormat = findTimeFormat(
    rows.map((row) => fieldAt(row, time)),
    fieldAt(header, time),
  );
  const ratings = rows.flatMap((row, index) => {
    const place = `, row ${headerAt + index + 2}`;
    const width = row.findLastIndex(Boolean) + 1;
    if (width > Math.max(2, header.length) || row.length <= rating) {
      fail(
        `${place}: expected ${header.length || "an item and a rating, which is 2"} fields, found ${excerpt(row.join(","))}. Put quotes around a title that holds a comma`,
      );
    }
    if (isMissing(row[rating])) return [];
    const value = parseRating(row[rating], false);
    if (Number.isNaN(value)) fail(`${place}: expected a rating, found ${excerpt(row[rating])}`);
    return {
      item: parseId(fieldAt(row, item)) || undefined,
      title: fieldAt(row, title) || undefined,
      year: Number(fieldAt(row, year)) || undefined,
      imdbId: parseImdbId(fieldAt(row, imdb)),
      rating: value,
      // Times only group ratings into bursts, so an unreadable one is no reason to stop.
      time: parseTime(fieldAt(row, time), timeFormat) || undefined,
    };
  });
  const outOf = header.map((name) => EXPORTS[normalName(name)]).find((top) => typeof top === "number");
  return { ratings, outOf, dropped: rows.length - ratings.length };
}

/** A film can be called "Score", but then a number stands beside it. */
function isHeader(row: string[]): boolean {
  const hasNumber = row.some((field) => !Number.isNaN(parseRating(field, false)));
  return row.length > 1 && !hasNumber && recogniseByItem(row).rating !== undefined;
}
