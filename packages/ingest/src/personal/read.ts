import { locate } from "../sources/locate.ts";
import type { Source } from "../sources/source.ts";
import { loadRows } from "../table.ts";
import { type OwnRatings, type OwnRow, parseOwnTable, WATCHED, withWatched } from "./parse.ts";

/** Reads one person's items or titles, with any ratings and times, or their export from Letterboxd, IMDb or Goodreads. */
export async function readOwnRatings(path: string): Promise<OwnRatings> {
  const { ratings, outOf, dropped } = await readRows(path);
  return { ratings, outOf, dropped };
}

/** The items in any such file: those seen, or all of them where the whole file is a watchlist. */
export async function readItemList(path: string): Promise<OwnRow[]> {
  const { ratings, wanted } = await readRows(path);
  return ratings.length > 0 ? ratings : wanted;
}

type Parsed = ReturnType<typeof parseOwnTable>;

async function readRows(path: string): Promise<Parsed> {
  const location = await locate(path);
  const rated = await parse(location.ratings);
  const watched = location.ratings.name === path ? undefined : await location.beside(WATCHED);
  return watched ? withWatched(rated, await parse(watched)) : rated;
}

async function parse(source: Source): Promise<Parsed> {
  return parseOwnTable({ name: source.name, ...(await loadRows(source)) });
}
