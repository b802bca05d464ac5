import { readTable } from "@matinee/ingest";
import type { Listed, ListOptions, Model } from "@matinee/models";
import type { OutputFlags } from "./flags/common.ts";
import type { Console } from "./output/console.ts";
import { table } from "./output/text.ts";

export interface ListFlags extends OutputFlags {
  readonly count: number;
  readonly genre?: string[];
  readonly year?: ListOptions["years"];
  readonly exclude?: string[];
  readonly excludeFile?: string;
  readonly caution: number;
}

export async function listOptions(model: Model, flags: ListFlags, io: Console): Promise<ListOptions> {
  const { count, caution, exclude = [], excludeFile } = flags;
  // A comma separates ids, but it may also be part of a title.
  const typed = exclude.flatMap((text) => {
    const parts = text.split(",").map((part) => part.trim());
    return !model.hasItem(text) && parts.some((part) => model.hasItem(part)) ? parts : [text];
  });
  const listed =
    excludeFile === undefined
      ? []
      : (await readTable(excludeFile)).map((row) => (model.hasItem(row[0]) ? row[0] : row.join(", ")));
  const ids = [...typed, ...listed].flatMap((name) => {
    try {
      return model.findItem(name);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "NOT_FOUND") throw error;
      io.note(`Nothing to exclude for "${name}": no item has that id or title.`);
      return [];
    }
  });
  return {
    count,
    caution,
    genres: flags.genre?.flatMap((text) => text.split(",").map((genre) => genre.trim())),
    years: flags.year,
    exclude: ids,
  };
}

export function listTable(list: readonly (Listed & { prediction?: number })[]): string {
  if (list.length === 0) return "No item is left to list.";
  const predicted = list[0].prediction !== undefined;
  const titled = list.some(({ item, title }) => title !== item);
  return table("rlrrl", [
    ["#", "Item", "Score", predicted ? "Predicted" : "", titled ? "Title" : ""],
    ...list.map(({ item, score, prediction, title }, at) => [
      String(at + 1),
      item,
      score.toFixed(3),
      prediction?.toFixed(2) ?? "",
      titled ? title : "",
    ]),
  ]);
}
