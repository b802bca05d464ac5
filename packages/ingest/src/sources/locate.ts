import { stat } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { readError } from "../faults.ts";
import { isArchive, listArchive, memberName } from "./archive.ts";
import { chooseFile, chooseMember, matching } from "./choose.ts";
import { fileSource } from "./file.ts";
import { listFolder } from "./folder.ts";
import { jsonLinesSource, startsAsJsonLines } from "./json-lines.ts";
import { parquetFolderSource } from "./parquet-folder.ts";
import { firstBlock, type Source } from "./source.ts";
import { isWorkbook, listSheets } from "./workbook.ts";

const RATINGS = /^(ratings?\.(csv|dat|tsv|txt|parquet)|u\.data)(\.gz)?$/i;

export interface Location {
  readonly ratings: Source;
  /** The table beside the ratings whose name matches, if any. A sheet, or a format that becomes CSV, counts as .csv. */
  beside(name: RegExp): Promise<Source | undefined>;
}

interface Search {
  /** Picks the table where there are several. */
  readonly wanted?: RegExp;
  readonly signal?: AbortSignal;
}

/** Finds the ratings in a file, a pipe, a folder, a zip or a workbook. A path may go on into those: data.zip/a.csv. */
export function locate(path: string, signal?: AbortSignal): Promise<Location> {
  return find(path, { wanted: RATINGS, signal });
}

/** The only table at such a path. */
export async function tableSource(path: string, signal?: AbortSignal): Promise<Source> {
  return (await find(path, { signal })).ratings;
}

async function find(path: string, search: Search): Promise<Location> {
  const { wanted, signal } = search;
  const stats = await stat(path).catch((error: NodeJS.ErrnoException) => error);
  if (stats instanceof Error && stats.code === "ENOTDIR") return findMember(path, signal);
  const isFolder = path !== "-" && !(stats instanceof Error) && stats.isDirectory();
  const source = isFolder ? await parquetFolderSource(path) : await fileSource(path, signal);
  if (!source) return find(chooseFile(path, await listFolder(path), wanted), search);
  const beside = async (name: RegExp): Promise<Source | undefined> => {
    // A pipe has no neighbours.
    if (!source.checkUnchanged) return undefined;
    const [match] = matching(await listFolder(dirname(path)), name).filter((file) => file !== join(path));
    return match === undefined ? undefined : tableSource(match, signal);
  };
  if (!(await isArchive(source))) return { ratings: await asTable(source, signal), beside };
  const members = await listMembers(source);
  const inner = await amongMembers(members, chooseMember(source, members, wanted), signal);
  return inner.ratings.format === "xlsx"
    ? { ratings: inner.ratings, beside: async (name) => (await inner.beside(name)) ?? beside(name) }
    : inner;
}

async function findMember(path: string, signal?: AbortSignal): Promise<Location> {
  let file = path;
  while (!(await stat(file).catch(() => false))) file = dirname(file);
  const container = await fileSource(file);
  const members = (await isArchive(container)) ? await listMembers(container) : [];
  const member = members.find(({ name }) => name === memberName(container, relative(file, path)));
  if (!member) throw readError(path, { code: "ENOENT" });
  return amongMembers(members, member, signal);
}

async function amongMembers(members: Source[], chosen: Source, signal?: AbortSignal): Promise<Location> {
  const neighbours = members.filter((member) => member !== chosen && dirname(member.name) === dirname(chosen.name));
  return {
    ratings: await asTable(chosen, signal),
    async beside(name: RegExp): Promise<Source | undefined> {
      const [match] = matching(neighbours, name);
      return match && asTable(match, signal);
    },
  };
}

/** The files of a zip, or the sheets of a workbook. */
async function listMembers(archive: Source): Promise<Source[]> {
  const files = await listArchive(archive);
  return isWorkbook(archive, files) ? listSheets(archive, files) : files;
}

/** Turns JSON Lines, or a workbook that lay in a zip, into CSV. */
async function asTable(source: Source, signal?: AbortSignal): Promise<Source> {
  if (source.parquetParts || source.format) return source;
  if (startsAsJsonLines(await firstBlock(source))) return jsonLinesSource(source, signal);
  const isNestedWorkbook = /\.xlsx$/i.test(source.name) && (await isArchive(source));
  return isNestedWorkbook ? chooseMember(source, await listMembers(source)) : source;
}
