import { type Dataset, excerpt, type JobOptions, latestOfEachPair, MatineeError, type Pairs } from "@matinee/core";
import { type Catalogue, findCatalogue } from "./catalogue/catalogue.ts";
import { describesItems } from "./catalogue/item-info.ts";
import { type Scan, scan } from "./scan.ts";
import { parseColumnChoice, type Role } from "./schema/columns.ts";
import { locate } from "./sources/locate.ts";
import type { Layout } from "./text/dialect.ts";

export interface ReadOptions extends JobOptions {
  /** Roles by position, with "-" to skip a column, or entries such as "user=Reader". */
  readonly columns?: readonly string[];
  /** A catalogue file, in place of the one beside the ratings. */
  readonly items?: string;
  /** False to read no catalogue. */
  readonly catalogue?: boolean;
  /** The lowest and highest rating. Any other is an error. */
  readonly scale?: readonly [number, number];
}

/** How a file was understood. */
export interface Reading {
  readonly file: string;
  readonly format: "text" | "parquet";
  /** Of text, like the separator. */
  readonly encoding?: string;
  readonly separator?: string;
  readonly header: boolean;
  /** Each role's name in the header, or its position counted from 1. */
  readonly columns: Partial<Record<Role, string | number>>;
  /** Rows with no rating. */
  readonly dropped: number;
  /** Rows superseded by a later rating of the same item by the same user. */
  readonly merged: number;
  /** `matched` counts the rated items that the catalogue covers. */
  readonly catalogue?: { readonly file: string; readonly matched: number };
}

/** Reads a ratings file (plain, gzipped or Parquet), a folder or a zip, along with the catalogue that comes with it. */
export async function readRatings(
  path: string,
  options: ReadOptions = {},
): Promise<{ data: Dataset; reading: Reading }> {
  const { scale, columns = [], items } = options;
  if (scale && !(scale[0] < scale[1])) {
    throw new MatineeError("BAD_OPTION", `A scale runs from low to high, not from ${scale[0]} to ${scale[1]}.`);
  }
  const choice = parseColumnChoice(columns);
  const location = await locate(path);
  const file = location.ratings.name;
  let separate: Promise<Catalogue | undefined> | undefined;
  const onStart = ({ positions }: Layout): void => {
    if (options.catalogue === false || (items === undefined && describesItems(positions))) return;
    separate = findCatalogue(location, items);
    // Its failure waits until the ratings have been read.
    separate.catch(() => {});
  };
  const scanned = await scan(location.ratings, { rated: true, choice, scale }, { ...options, onStart });
  const { layout, text, dropped, ratings, info } = scanned;
  if (ratings.length === 0) throw new MatineeError("BAD_DATA", `${file} has no ratings: every one is empty or NA.`);

  const data = latestOfEachPair({ ...pairsOf(scanned), ratings });
  const reading: Reading = {
    file,
    format: text ? "text" : "parquet",
    ...text,
    header: layout.header !== undefined,
    columns: nameColumns(layout),
    dropped,
    merged: ratings.length - data.ratings.length,
  };
  if (options.catalogue === false) return { data, reading };
  const catalogue = separate ? await separate : { file, info };
  return catalogue ? withCatalogue(data, reading, catalogue) : { data, reading };
}

/** Reads user and item pairs, with times if there are any. Every row is kept, in order, and ratings are ignored. */
export async function readPairs(
  path: string,
  options: Pick<ReadOptions, "columns" | keyof JobOptions> = {},
): Promise<Pairs> {
  const choice = parseColumnChoice(options.columns ?? []);
  return pairsOf(await scan((await locate(path)).ratings, { rated: false, choice }, options));
}

function pairsOf({ users, items, userIds, itemIds, times }: Scan): Pairs {
  return { users, items, userIds, itemIds, ...(times.some((time) => !Number.isNaN(time)) && { times }) };
}

function nameColumns({ positions, header }: Layout): Reading["columns"] {
  return Object.fromEntries(Object.entries(positions).map(([role, at]) => [role, header?.[at] || at + 1]));
}

function withCatalogue(
  data: Dataset,
  reading: Reading,
  { file, info }: Catalogue,
): { data: Dataset; reading: Reading } {
  const matched = data.itemIds.filter((id) => info.has(id)).length;
  if (matched === 0) {
    const [listed = ""] = info.keys();
    const examples = `its ids look like ${excerpt(listed)}, and theirs like ${excerpt(data.itemIds[0])}`;
    throw new MatineeError("BAD_DATA", `The catalogue ${file} matches none of the rated items: ${examples}.`);
  }
  return { data: { ...data, catalogue: info }, reading: { ...reading, catalogue: { file, matched } } };
}
