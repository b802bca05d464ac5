import { closeSync, copyFileSync, existsSync, mkdirSync, openSync, renameSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Dataset, readRatings } from "../packages/ingest/dist/index.js";
import { harvardxSplit, type Split } from "../packages/split/dist/index.js";
import { matinee } from "./process.ts";

/** Inputs are made once and kept here. */
export const WORK: string = join(tmpdir(), "matinee-bench");
const LINES_PER_WRITE = 100_000;

export function freshFolder(name: string): string {
  rmSync(join(WORK, name), { recursive: true, force: true });
  return join(WORK, name);
}

export function editionFolder(name: string): string {
  return matinee("fetch", name, "--quiet").output.trim();
}

async function loadEdition(name: string): Promise<Dataset> {
  return (await readRatings(editionFolder(name))).data;
}

export function writeLines(path: string, count: number, line: (row: number) => string, header = ""): void {
  const file = openSync(`${path}.partial`, "w");
  writeSync(file, header);
  for (let start = 0; start < count; start += LINES_PER_WRITE) {
    const length = Math.min(LINES_PER_WRITE, count - start);
    writeSync(file, Array.from({ length }, (_, at) => `${line(start + at)}\n`).join(""));
  }
  closeSync(file);
  renameSync(`${path}.partial`, path);
}

/** The path of `file` in a folder of its own, after calling `make` if it is not there yet. */
export async function input(folder: string, file: string, make: (path: string) => unknown): Promise<string> {
  const path = join(WORK, folder, file);
  mkdirSync(join(WORK, folder), { recursive: true });
  if (!existsSync(path)) await make(path);
  return path;
}

export function triple({ users, items, ratings, userIds, itemIds }: Dataset, row: number, separator: string): string {
  return [userIds[users[row]], itemIds[items[row]], ratings?.[row]].join(separator);
}

/** MovieLens 10M at its official size. A copy without timestamps gets made-up ones, good for timing only. */
export function fullSize10m(layout: "dat" | "csv"): Promise<string> {
  return input(`ml-10m-${layout}`, `ratings.${layout}`, async (path) => {
    const data = await loadEdition("ml-10m");
    const separator = layout === "dat" ? "::" : ",";
    const time = (row: number): number => data.times?.[row] ?? 838985046 + (((row + 1) * 7919) % 390000000);
    const movies = join(editionFolder("ml-10m"), "movies.dat");
    if (layout === "dat" && existsSync(movies)) copyFileSync(movies, join(path, "../movies.dat"));
    const header = layout === "csv" ? "userId,movieId,rating,timestamp\n" : "";
    writeLines(path, data.users.length, (row) => triple(data, row, separator) + separator + time(row), header);
  });
}

/** An edition's `harvardx` split as two files of user, item and rating, which the peers can read too. */
export async function splitFiles(name: string, layout: "txt" | "csv" = "txt"): Promise<[string, string]> {
  const [separator, header] = layout === "csv" ? [",", "user,item,rating\n"] : [" ", ""];
  let split: Split | undefined;
  const file = (part: "train" | "heldOut"): Promise<string> =>
    input(`${name}-split`, `${part}.${layout}`, async (path) => {
      split ??= harvardxSplit(await loadEdition(name));
      const data = split[part];
      writeLines(path, data.users.length, (row) => triple(data, row, separator), header);
    });
  return [await file("train"), await file("heldOut")];
}

/** The path of `auto` fitted on 10M, unless MATINEE_BENCH_MODEL names another model. */
export async function autoOn10m(): Promise<string> {
  return (
    process.env.MATINEE_BENCH_MODEL ??
    input("serve-model", "auto.matinee", (path) => matinee("fit", "ml-10m", "--out", path))
  );
}
