import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { MatineeError } from "@matinee/core";
import { readError } from "../faults.ts";
import { listArchive } from "./archive.ts";
import { fileSource, type Source, signatureOf } from "./source.ts";

const RATINGS = /^(ratings?\.(csv|dat|tsv|txt|parquet)|u\.data)(\.gz)?$/i;
const ANY_TABLE = /\.(csv|dat|tsv|parquet)(\.gz)?$/i;
const ZIP = /\.zip$/i;
const ZIP_SIGNATURE = /^504b(0304|0506)/;
/** As Spark, Dask and Arrow name the files of one table. */
const PARQUET_PART = /^part[-._]?\d.*\.parquet$/i;

export interface Location {
  readonly ratings: Source;
  /** The file beside the ratings whose name matches, if there is one. */
  beside(name: RegExp): Promise<Source | undefined>;
}

/** Finds the ratings in a file, a folder or a zip. */
export async function locate(path: string): Promise<Location> {
  const stats = await stat(path).catch((error) => Promise.reject(readError(path, error)));
  if (stats.isDirectory() && (await partsIn(path)).length === 0) return locateInFolder(path);
  const ratings = await tableSource(path);
  if (!ratings.parquetParts && ZIP_SIGNATURE.test(await signatureOf(path))) return locateInArchive(path);
  return {
    ratings,
    async beside(name: RegExp): Promise<Source | undefined> {
      const [match] = named(await listFolder(dirname(path)), name).filter((file) => file !== join(path));
      return match === undefined ? undefined : tableSource(match);
    },
  };
}

/** A file, or a folder of Parquet parts. */
export async function tableSource(path: string): Promise<Source> {
  const parquetParts = await partsIn(path).catch(() => []);
  return parquetParts.length > 0
    ? { ...(await fileSource(parquetParts[0])), name: path, parquetParts }
    : fileSource(path);
}

async function partsIn(folder: string): Promise<string[]> {
  return named(await listFolder(folder), PARQUET_PART).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

async function locateInFolder(folder: string): Promise<Location> {
  const paths = await listFolder(folder);
  const [found] = named(paths, RATINGS);
  const choice = found ?? only(named(paths, ZIP)) ?? only(named(paths, ANY_TABLE)) ?? only(paths);
  if (choice === undefined) throw noRatings(folder);
  return locate(choice);
}

async function locateInArchive(path: string): Promise<Location> {
  const members = await listArchive(path);
  const matching = (name: RegExp): Source[] => members.filter((member) => name.test(basename(member.name)));
  if (matching(RATINGS).length > 1) {
    throw new MatineeError("BAD_DATA", `${path} holds several ratings files. Unzip it and name one.`);
  }
  const ratings = matching(RATINGS)[0] ?? only(matching(ANY_TABLE)) ?? only(members);
  if (!ratings) throw noRatings(path);
  const isNeighbour = (member: Source): boolean => member !== ratings && dirname(member.name) === dirname(ratings.name);
  return { ratings, beside: async (name) => matching(name).find(isNeighbour) };
}

async function listFolder(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error) => Promise.reject(readError(folder, error)));
  const visible = names.filter((name) => !name.startsWith(".") && name !== "__MACOSX");
  return visible.sort().map((name) => join(folder, name));
}

function named(paths: string[], name: RegExp): string[] {
  return paths.filter((path) => name.test(basename(path)));
}

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function noRatings(place: string): MatineeError {
  return new MatineeError("NOT_FOUND", `${place} holds no ratings.csv, ratings.dat or u.data. Name the ratings file.`);
}
