import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Dataset } from "@matinee/core";
import type { Results } from "@matinee/eval";
import { EDITIONS, fetchEdition, fingerprint, type Reading, readRatings } from "@matinee/ingest";
import envPaths from "env-paths";
import type { DataFlags } from "./flags/data.ts";
import type { Console } from "./output/console.ts";
import { count } from "./output/text.ts";

interface LoadedData {
  readonly name: string;
  readonly data: Dataset;
  readonly reading: Reading;
}

const SAMPLE: string = fileURLToPath(new URL("../dist/sample", import.meta.url));
const CHECKOUT: string = fileURLToPath(new URL("../../..", import.meta.url));

/** Where editions are looked up and downloaded. */
export function dataDirectory(): string {
  if (process.env.MATINEE_DATA) return resolve(process.env.MATINEE_DATA);
  const inCheckout = existsSync(join(CHECKOUT, "apps/cli/src"));
  return inCheckout ? join(CHECKOUT, "data") : envPaths("matinee", { suffix: "" }).cache;
}

export async function loadData(source: string | undefined, flags: DataFlags, io: Console): Promise<LoadedData> {
  const path = await locate(source, io);
  const { data, reading } = await readData(path, flags, io);
  return { name: basename(resolve(path)), data, reading };
}

/** What a result records of its data. Tells the user its size. */
export function describeData({ name, data, reading }: LoadedData, io: Console): Results["data"] {
  const { dropped, merged } = reading;
  const [ratings, users, items] = [data.ratings.length, data.userIds.length, data.itemIds.length];
  io.note(`${name}: ${count(ratings)} ratings of ${count(items)} items by ${count(users)} users.`);
  return {
    feedback: "ratings",
    name,
    fingerprint: fingerprint(data),
    ratings,
    users,
    items,
    dropped,
    merged,
    movies: namesMovies(reading),
  };
}

/** Books have years and genres too, so only a name counts: the item column's, or the catalogue's. */
function namesMovies({ columns, catalogue }: Reading): boolean {
  return /movie|film/i.test(`${columns.item}`) || /^(movies?|films?)\./i.test(basename(catalogue?.file ?? ""));
}

/** Reads a file as the flags say, and tells the user of any row that was left out. */
export async function readData(
  path: string,
  { columns, items, scale, catalogue }: DataFlags & { catalogue?: false },
  io: Console,
): Promise<Omit<LoadedData, "name">> {
  const { data, reading } = await readRatings(path, { columns, items, scale, catalogue, ...io.job });
  const file = basename(reading.file);
  if (reading.dropped) io.note(`${file}: rows dropped for having no rating: ${count(reading.dropped)}.`);
  if (reading.merged) io.note(`${file}: ratings replaced by a later one of the same pair: ${count(reading.merged)}.`);
  if (reading.catalogue && reading.catalogue.matched < data.itemIds.length) {
    io.note(`The catalogue covers ${count(reading.catalogue.matched)} of ${count(data.itemIds.length)} rated items.`);
  }
  return { data, reading };
}

/** A path that exists wins over a name. */
async function locate(source: string | undefined, io: Console): Promise<string> {
  if (source !== undefined && existsSync(source)) return source;
  if (source === undefined || source === "sample") return SAMPLE;
  const directory = dataDirectory();
  if (Object.hasOwn(EDITIONS, source)) return fetchEdition(source, { directory, ...io.download });
  return source !== "" && existsSync(join(directory, source)) ? join(directory, source) : source;
}
