import { basename, join, relative } from "node:path";
import { excerpt, MatineeError } from "@matinee/core";
import type { Source } from "./source.ts";

/** A path in a folder, or a member of an archive. */
type Entry = string | Source;

const ANY_TABLE = /\.(csv|dat|tsv|parquet)(\.gz)?$/i;
/** The usual names of a log of events, which tell it from the catalogue beside it. */
const EVENTS =
  /^(events|interactions|transactions|user_(item|artist|song|track|game)s)\.(csv|dat|tsv|txt|parquet)(\.gz)?$/i;
const ZIP = /\.zip$/i;
const BECOMES_CSV = /\.(xlsx|jsonl|ndjson)(?=(\.gz)?$)/i;
const MAX_LISTED = 10;

export function chooseFile(folder: string, paths: string[], wanted?: RegExp): string {
  const choice = (wanted && matching(paths, wanted)[0]) ?? only(paths.filter(isNamed(ZIP))) ?? onlyTable(paths);
  if (choice === undefined) throw noChoice(folder, paths);
  return choice;
}

/** An archive may hold the wanted name in several folders, and then none is chosen. */
export function chooseMember(archive: Source, members: Source[], wanted?: RegExp): Source {
  const choice = wanted && matching(members, wanted).length > 0 ? onlyNamed(members, wanted) : onlyTable(members);
  if (!choice) throw noChoice(archive.name, members);
  return choice;
}

function nameOf(entry: Entry): string {
  return typeof entry === "string" ? entry : entry.name;
}

function isNamed(name: RegExp): (entry: Entry) => boolean {
  return (entry) => name.test(basename(nameOf(entry)));
}

/** Those with such a name, and then those that would have it as CSV. */
export function matching<Item extends Entry>(entries: Item[], name: RegExp): Item[] {
  const asCsv = (entry: Entry): string =>
    typeof entry !== "string" && entry.format ? `${entry.name}.csv` : nameOf(entry).replace(BECOMES_CSV, ".csv");
  return [...new Set([...entries.filter(isNamed(name)), ...entries.filter((entry) => isNamed(name)(asCsv(entry)))])];
}

function onlyTable<Item extends Entry>(entries: Item[]): Item | undefined {
  return onlyNamed(entries, ANY_TABLE) ?? onlyNamed(entries, EVENTS) ?? only(entries);
}

function onlyNamed<Item extends Entry>(entries: Item[], name: RegExp): Item | undefined {
  return only(entries.filter(isNamed(name))) ?? only(matching(entries, name));
}

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function noChoice(place: string, entries: Entry[]): MatineeError {
  if (entries.length === 0) return new MatineeError("NOT_FOUND", `${place} holds no files.`);
  const tables = matching(entries, ANY_TABLE);
  const names = (tables.length > 0 ? tables : entries).map((entry) => relative(place, nameOf(entry)));
  const listed = names.slice(0, MAX_LISTED).map(excerpt).join(", ");
  const more = names.length > MAX_LISTED ? ` and ${names.length - MAX_LISTED} more` : "";
  const message = `${place} holds ${listed}${more}. Name the table to read, as in ${join(place, "NAME")}.`;
  return new MatineeError("NOT_FOUND", message);
}
