import {
  checkValueOptions,
  countMatches,
  type Dataset,
  feedbackOf,
  findOddRatings,
  type JobOptions,
  kCore,
  latestOfEachPair,
  MAX_KINDS,
  MatineeError,
  type Pairs,
  settle,
  type ValueOptions,
} from "@matinee/core";
import { type Catalogue, findCatalogue, readUsers } from "./catalogue/catalogue.ts";
import { scanParquet } from "./parquet/parquet-reader.ts";
import { type Form, formOf, type Reading } from "./reading.ts";
import type { Scan, ScanJob } from "./schema/assembler.ts";
import { parseColumnChoice } from "./schema/choice.ts";
import { catalogueOf, describesItems } from "./schema/descriptions.ts";
import type { Layout, LayoutRequest } from "./schema/layout.ts";
import { locate } from "./sources/locate.ts";
import type { Source } from "./sources/source.ts";
import { scanText } from "./text/text-reader.ts";

export interface ReadOptions extends JobOptions, ValueOptions {
  /** Roles by position, with "-" to skip a column, or entries such as "user=Reader". */
  readonly columns?: readonly string[];
  /** A catalogue file, in place of the one beside the ratings. */
  readonly items?: string;
  /** False to read no catalogue, or `own` for only the table's own columns of titles and genres. */
  readonly catalogue?: boolean | "own";
  /** A file with a row for each user. Its columns become tags. */
  readonly users?: string;
  /** Keeps the k-core: users with this many distinct items, and items with this many users. */
  readonly minCount?: number;
}

export interface PairsOptions extends JobOptions, Pick<ReadOptions, "columns"> {
  /** Told how the file was read. */
  readonly onForm?: (form: Form) => void;
}

export interface Read {
  readonly data: Dataset;
  readonly reading: Reading;
}

/** Reads ratings or events from a file, a folder or a zip, along with the catalogue that comes with them. */
export async function readRatings(path: string, options: ReadOptions = {}): Promise<Read> {
  checkValueOptions(options);
  const { columns = [], items, users, scale, missing, feedback, catalogue = true } = options;
  const request: LayoutRequest = { choice: parseColumnChoice(columns), scale, missing, feedback };
  const location = await locate(path, options.signal);
  const source = location.ratings;
  let separate: Promise<Catalogue | undefined> | undefined;
  const onStart = ({ positions, header }: Layout): void => {
    if (catalogue !== true || (items === undefined && describesItems(positions))) return;
    separate = findCatalogue(location, header?.[positions.item], items);
    // Its failure waits until the ratings have been read.
    separate.catch(() => {});
  };
  const scanned = await scan(source, request, { ...options, onStart });
  if (!scale) await refuseOddRatings(source, request, scanned.ratings, options);

  let read = summarise(source, scanned, options);
  if (separate || (catalogue && describesItems(scanned.layout.positions))) {
    const own = { file: source.name, describe: () => catalogueOf(scanned.descriptions) };
    read = withCatalogue(read, separate ? await separate : own);
  }
  return users === undefined ? read : withUsers(read, users);
}

/** Reads user and item pairs, with times if there are any. Every row is kept, in order, and ratings are ignored. */
export async function readPairs(path: string, options: PairsOptions = {}): Promise<Pairs> {
  const request = { choice: parseColumnChoice(options.columns ?? []), pairsOnly: true };
  const source = (await locate(path, options.signal)).ratings;
  const scanned = await scan(source, request, options);
  options.onForm?.(formOf(source, scanned));
  const { users, items, userIds, itemIds, times } = scanned;
  return settle({ users, items, userIds, itemIds, times }, {});
}

function scan(source: Source, request: LayoutRequest, job: ScanJob): Promise<Scan> {
  job.signal?.throwIfAborted();
  const { name, parquetParts, checkUnchanged } = source;
  return parquetParts
    ? scanParquet(name, parquetParts, request, job).finally(checkUnchanged)
    : scanText(source, request, job);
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

function summarise(source: Source, scanned: Scan, options: ReadOptions): Read {
  const { name: file } = source;
  const { dropped } = scanned;
  const all = settle(datasetOf(file, scanned), options);
  const weightless = scanned.users.length - all.users.length;
  if (all.users.length === 0) {
    const problem = all.ratings ? "ratings: every one is empty or NA" : "events with a user and a weight above 0";
    throw new MatineeError("BAD_DATA", `${file} has no ${problem}.`);
  }
  const core = options.minCount === undefined ? all : kCore(all, options.minCount);
  const latest = feedbackOf(core) === "ratings" ? latestOfEachPair(core) : core;
  const merged = core.users.length - latest.users.length;
  const reading: Reading = {
    ...formOf(source, scanned),
    dropped: dropped + weightless,
    ...(!all.ratings && { guests: dropped }),
    ...(all.weights && { weightless }),
    ...(core !== all && { belowMinCount: all.users.length - core.users.length }),
    merged,
  };
  return { data: merged === 0 ? latest : core, reading };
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
