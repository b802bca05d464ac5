import {
  checkValueOptions,
  countMatches,
  type Dataset,
  feedbackOf,
  findOddRatings,
  type JobOptions,
  latestOfEachPair,
  MAX_KINDS,
  MatineeError,
  type Pairs,
  type Role,
  settle,
  type ValueOptions,
} from "@matinee/core";
import { type Catalogue, findCatalogue, readUsers } from "./catalogue/catalogue.ts";
import { scan } from "./scan.ts";
import type { Scan } from "./schema/assembler.ts";
import { parseColumnChoice } from "./schema/choice.ts";
import { catalogueOf, describesItems } from "./schema/descriptions.ts";
import type { Layout, LayoutRequest } from "./schema/layout.ts";
import { locate } from "./sources/locate.ts";
import type { Source } from "./sources/source.ts";

export interface ReadOptions extends JobOptions, ValueOptions {
  /** Roles by position, with "-" to skip a column, or entries such as "user=Reader". */
  readonly columns?: readonly string[];
  /** A catalogue file, in place of the one beside the ratings. */
  readonly items?: string;
  /** False to read no catalogue. */
  readonly catalogue?: boolean;
  /** A file with a row for each user. Its columns become tags. */
  readonly users?: string;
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
  /** True where a role rests on a column's place or values, with no name or option to confirm it. */
  readonly assumed?: true;
  /** Rows left out: those with no rating, and the two kinds of event below. */
  readonly dropped: number;
  /** Events with no user. */
  readonly guests?: number;
  /** Events with a weight of 0 or less, such as returns. */
  readonly weightless?: number;
  /** Ratings that a later one of the same item by the same user supersedes. They stay in the dataset. */
  readonly merged: number;
  /** `matched` counts the items in use that the catalogue covers. */
  readonly catalogue?: { readonly file: string; readonly matched: number };
  readonly users?: { readonly file: string; readonly matched: number };
}

interface Read {
  readonly data: Dataset;
  readonly reading: Reading;
}

/** Reads ratings or events from a file, a folder or a zip, along with the catalogue that comes with them. */
export async function readRatings(path: string, options: ReadOptions = {}): Promise<Read> {
  checkValueOptions(options);
  const { columns = [], items, users, scale, missing, feedback } = options;
  const request: LayoutRequest = { choice: parseColumnChoice(columns), scale, missing, feedback };
  const location = await locate(path);
  const source = location.ratings;
  let separate: Promise<Catalogue | undefined> | undefined;
  const onStart = ({ positions, header }: Layout): void => {
    if (options.catalogue === false || (items === undefined && describesItems(positions))) return;
    separate = findCatalogue(location, header?.[positions.item], items);
    // Its failure waits until the ratings have been read.
    separate.catch(() => {});
  };
  const scanned = await scan(source, request, { ...options, onStart });
  if (!scale) await refuseOddRatings(source, request, scanned.ratings, options);

  let read = summarise(source.name, scanned, options);
  if (options.catalogue !== false) {
    const own = { file: source.name, describe: () => catalogueOf(scanned.descriptions) };
    read = withCatalogue(read, separate ? await separate : own);
  }
  return users === undefined ? read : withUsers(read, users);
}

/** Reads user and item pairs, with times if there are any. Every row is kept, in order, and ratings are ignored. */
export async function readPairs(
  path: string,
  options: Pick<ReadOptions, "columns" | keyof JobOptions> = {},
): Promise<Pairs> {
  const request = { choice: parseColumnChoice(options.columns ?? []), pairsOnly: true };
  const { users, items, userIds, itemIds, times } = await scan((await locate(path)).ratings, request, options);
  return settle({ users, items, userIds, itemIds, times }, {});
}

/** Rows don't remember their lines, so reading again on the scale of the other ratings finds the first odd one's. */
async function refuseOddRatings(
  source: Source,
  request: LayoutRequest,
  ratings: Float32Array,
  job: JobOptions,
): Promise<void> {
  const odd = findOddRatings(ratings);
  if (!odd) return;
  await scan(source, { ...request, scale: odd.scale }, job).catch((error) => {
    throw error.code === "BAD_DATA" ? new MatineeError("BAD_DATA", `${error.message} ${odd.advice}`) : error;
  });
}

function summarise(file: string, scanned: Scan, options: ValueOptions): Read {
  const { layout, text, dropped } = scanned;
  const all = settle(datasetOf(file, scanned), options);
  const weightless = scanned.users.length - all.users.length;
  if (all.users.length === 0) {
    const problem = all.ratings ? "ratings: every one is empty or NA" : "events with a user and a weight above 0";
    throw new MatineeError("BAD_DATA", `${file} has no ${problem}.`);
  }
  const latest = feedbackOf(all) === "ratings" ? latestOfEachPair(all) : all;
  const merged = all.users.length - latest.users.length;
  const reading: Reading = {
    file,
    format: text ? "text" : "parquet",
    ...text,
    header: layout.header !== undefined,
    columns: Object.fromEntries(
      Object.entries(layout.positions).map(([role, at]) => [role, layout.header?.[at] || at + 1]),
    ),
    ...(layout.assumed && { assumed: true }),
    dropped: dropped + weightless,
    ...(!all.ratings && { guests: dropped }),
    ...(all.weights && { weightless }),
    merged,
  };
  return { data: merged === 0 ? latest : all, reading };
}

function datasetOf(
  file: string,
  { layout, users, items, userIds, itemIds, ratings, times, weights, kinds, kindNames }: Scan,
): Dataset {
  const { positions } = layout;
  if (kindNames.length > MAX_KINDS) {
    throw new MatineeError(
      "BAD_DATA",
      `${file} has more than ${MAX_KINDS} kinds of event. Skip that column with --columns (the columns option).`,
    );
  }
  return {
    users,
    items,
    userIds,
    itemIds,
    times,
    ...(positions.rating !== undefined && { ratings }),
    ...(positions.weight !== undefined && { weights }),
    ...(positions.kind !== undefined && { kinds: new Uint8Array(kinds), kindNames }),
  };
}

function withCatalogue({ data, reading }: Read, found: Catalogue | undefined): Read {
  const catalogue = found?.describe(data.itemIds);
  if (!found || !catalogue || (found.guessed && !data.itemIds.some((id) => catalogue.has(id))))
    return { data, reading };
  const matched = countMatches(`The catalogue ${found.file}`, "item", catalogue, data.itemIds);
  return { data: { ...data, catalogue }, reading: { ...reading, catalogue: { file: found.file, matched } } };
}

async function withUsers({ data, reading }: Read, file: string): Promise<Read> {
  const userInfo = await readUsers(file);
  const matched = countMatches(file, "user", userInfo, data.userIds);
  return { data: { ...data, userInfo }, reading: { ...reading, users: { file, matched } } };
}
