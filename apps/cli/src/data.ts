import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Dataset, excerpt } from "@matinee/core";
import { EDITIONS, type Form, fetchEdition, type Reading, type ReadOptions, readRatings } from "@matinee/ingest";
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

/** Reads a file as the flags say, and tells the user of anything that was assumed or left out. */
export async function readData(
  path: string,
  {
    columns,
    items,
    users,
    scale,
    missing,
    feedback,
    weights,
    minCount,
    catalogue,
  }: DataFlags & Pick<ReadOptions, "catalogue">,
  io: Console,
): Promise<Omit<LoadedData, "name">> {
  const options = { columns, items, users, scale, missing, feedback, weights, minCount, catalogue };
  const { data, reading } = await readRatings(path, { ...options, ...io.job });
  noteAssumption(reading, io);
  for (const note of notesOn(data, reading)) io.note(note);
  return { data, reading };
}

function notesOn(data: Dataset, reading: Reading): string[] {
  const { dropped, guests = 0, weightless = 0, belowMinCount = 0, merged, catalogue, users } = reading;
  const file = basename(reading.file);
  const counted = (rows: number, what: string): string | false => rows > 0 && `${file}: ${what}: ${count(rows)}.`;
  const covers = (table: string, matched: number, ids: readonly string[], what: string): string | false =>
    matched < ids.length && `The ${table} covers ${count(matched)} of ${count(ids.length)} ${what}.`;
  return [
    counted(dropped - guests - weightless, "rows dropped for having no rating"),
    counted(guests, "rows left out for having no user"),
    counted(weightless, "rows left out for a weight of 0 or less, such as returns"),
    counted(belowMinCount, "rows left out by --min-count"),
    counted(merged, "ratings replaced by a later one of the same pair"),
    data.feedback === "events" && `${file}: every rating is the same, so the rows are treated as events.`,
    catalogue && covers("catalogue", catalogue.matched, data.itemIds, data.ratings ? "rated items" : "items"),
    users && covers("users file", users.matched, data.userIds, "users"),
  ].filter((note) => typeof note === "string");
}

export function noteAssumption(form: Form, io: Console): void {
  if (form.assumed) io.note(`${basename(form.file)}: ${describeAssumption(form)}. If that is wrong, use --columns.`);
}

function describeAssumption({ header, columns }: Form): string {
  const roles = Object.entries(columns);
  if (header) return `assumed that ${roles.map(([role, name]) => `${role} = ${excerpt(name)}`).join(", ")}`;
  const inOrder = roles.sort((a, b) => Number(a[1]) - Number(b[1])).map(([role]) => role);
  return `no header, so assumed the order ${inOrder.join(", ")}`;
}

/** A path that exists wins over a name. */
async function locate(source: string | undefined, io: Console): Promise<string> {
  if (source !== undefined && existsSync(source)) return source;
  if (source === undefined || source === "sample") return SAMPLE;
  const directory = dataDirectory();
  if (Object.hasOwn(EDITIONS, source)) return fetchEdition(source, { directory, ...io.download });
  return source !== "" && existsSync(join(directory, source)) ? join(directory, source) : source;
}
