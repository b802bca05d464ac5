import { type ItemInfo, MatineeError } from "@matinee/core";
import { type Positions, recogniseByItem } from "../schema/columns.ts";
import { fieldAt, parseId, parseImdbId } from "../schema/values.ts";
import { type Location, tableSource } from "../sources/locate.ts";
import type { Source } from "../sources/source.ts";
import { loadTable } from "../table.ts";
import { describeItem } from "./item-info.ts";

const CATALOGUE = /^((movies?|items)\.(csv|dat|tsv|txt|parquet)|u\.item)(\.gz)?$/i;
const LINKS = /^links\.csv(\.gz)?$/i;
const MAX_PREAMBLE_ROWS = 10;

/** The flags that end each row of MovieLens 100K's u.item. */
const FLAGGED_GENRES =
  "unknown Action Adventure Animation Children's Comedy Crime Documentary Drama Fantasy Film-Noir Horror Musical Mystery Romance Sci-Fi Thriller War Western".split(
    " ",
  );
const FIRST_FLAG = 5;

export interface Catalogue {
  readonly file: string;
  /** By item id. */
  readonly info: Map<string, ItemInfo>;
}

/** The catalogue at `path`, or else the one beside the ratings. */
export async function findCatalogue(location: Location, path?: string): Promise<Catalogue | undefined> {
  const source = path === undefined ? await location.beside(CATALOGUE) : await tableSource(path);
  if (!source) return undefined;
  const info = describeItems(await loadTable(source));
  if (info.size === 0) throw new MatineeError("BAD_DATA", `The catalogue ${source.name} has a header but no rows.`);
  const links = await location.beside(LINKS);
  if (links) await addImdbIds(info, links);
  return { file: source.name, info };
}

function describeItems(table: string[][]): Map<string, ItemInfo> {
  const headerAt = table.slice(0, MAX_PREAMBLE_ROWS).findIndex(isHeader);
  const rows = table.slice(headerAt + 1);
  const positions = headerAt < 0 ? { item: 0, title: 1, genres: 2 } : positionsIn(table[headerAt]);
  const flagged = headerAt < 0 && table[0]?.length === FIRST_FLAG + FLAGGED_GENRES.length;
  return new Map(
    rows.map((row) => [
      parseId(fieldAt(row, positions.item)),
      describeItem(flagged ? spellFlags(row) : row, positions),
    ]),
  );
}

function isHeader(row: string[]): boolean {
  return Object.values(recogniseByItem(row)).filter((at) => at !== undefined).length >= 2;
}

function positionsIn(header: string[]): Positions & { item: number; imdb?: number } {
  const positions = recogniseByItem(header);
  return { ...positions, item: positions.item ?? header.findIndex(Boolean) };
}

function spellFlags(row: string[]): string[] {
  return [row[0], row[1], FLAGGED_GENRES.filter((_, at) => row[FIRST_FLAG + at] === "1").join("|")];
}

async function addImdbIds(info: Map<string, ItemInfo>, links: Source): Promise<void> {
  const [header = [], ...rows] = await loadTable(links);
  const { item, imdb } = positionsIn(header);
  for (const row of rows) {
    const id = parseId(fieldAt(row, item));
    const known = info.get(id);
    const imdbId = parseImdbId(fieldAt(row, imdb));
    if (known && imdbId) info.set(id, { ...known, imdbId });
  }
}
