import { readItemList } from "@matinee/ingest";
import type { Candidate, Listed, ListOptions, Model, Unmatched } from "@matinee/models";
import type { OutputFlags } from "./flags/common.ts";
import type { Console } from "./output/console.ts";
import { scoreText, table } from "./output/text.ts";
import { noteUnmatched } from "./unmatched.ts";

export interface ListFlags extends OutputFlags {
  readonly count: number;
  readonly genre?: string[];
  readonly tag?: string[];
  readonly year?: ListOptions["years"];
  readonly exclude?: string[];
  readonly excludeFile?: string;
  readonly amongFile?: string;
  readonly caution: number;
}

export async function listOptions(model: Model, flags: ListFlags, io: Console): Promise<ListOptions> {
  return {
    count: flags.count,
    caution: flags.caution,
    genres: flags.genre?.flatMap((text) => text.split(",").map((genre) => genre.trim())),
    tags: flags.tag,
    years: flags.year,
    exclude: await excluded(model, flags, io),
    among: await allowed(model, flags, io),
  };
}

async function excluded(model: Model, flags: ListFlags, io: Console): Promise<string[]> {
  const { exclude = [], excludeFile } = flags;
  // A comma separates ids, but it may also be part of a title.
  const typed = exclude.flatMap((text) => {
    const parts = text.split(",").map((part) => part.trim());
    return !model.hasItem(text) && parts.some((part) => model.hasItem(part)) ? parts : [text];
  });
  const named = typed.map((item) => ({ item }));
  const listed = excludeFile === undefined ? [] : await readItemList(excludeFile);
  const [foundNamed, foundListed] = [model.findItems(named), model.findItems(listed)];
  // What was just typed can be put right at once, so `findItem` gets to refuse it.
  for (const [at, candidates] of foundNamed.entries()) if (candidates.length > 1) model.findItem(typed[at]);
  const found = [...foundNamed, ...foundListed];
  noteMisses(
    "Some items to exclude did not match. Where one is ambiguous, all that it could be are left out.",
    [...named, ...listed],
    found,
    flags,
    io,
  );
  return found.flat().map(({ item }) => item);
}

async function allowed(model: Model, flags: ListFlags, io: Console): Promise<string[] | undefined> {
  if (flags.amongFile === undefined) return undefined;
  const rows = await readItemList(flags.amongFile);
  const found = model.findItems(rows);
  noteMisses("Some items to choose among did not match, so they can't be listed.", rows, found, flags, io);
  return found.flatMap((candidates) => (candidates.length === 1 ? candidates[0].item : []));
}

function noteMisses(
  heading: string,
  rows: readonly Unmatched["rating"][],
  found: readonly Candidate[][],
  flags: ListFlags,
  io: Console,
): void {
  const unmatched = rows.flatMap((rating, at) => (found[at].length === 1 ? [] : { rating, candidates: found[at] }));
  if (unmatched.length > 0) io.note(heading);
  noteUnmatched(unmatched, flags, io);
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
      scoreText(score),
      prediction?.toFixed(2) ?? "",
      titled ? title : "",
    ]),
  ]);
}
