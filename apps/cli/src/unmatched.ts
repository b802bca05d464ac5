import { excerpt } from "@matinee/core";
import type { Unmatched } from "@matinee/models";
import type { OutputFlags } from "./flags/common.ts";
import type { Console } from "./output/console.ts";
import { count } from "./output/text.ts";

const FIRST_FEW = 5;

/** Notes the first few rows that fit no item or several. Under `--json`, a program is reading, and gets them all. */
export function noteUnmatched(unmatched: readonly Unmatched[], { json }: OutputFlags, io: Console): void {
  const shown = json ? unmatched : unmatched.slice(0, FIRST_FEW);
  for (const row of shown) io.note(`  ${describe(row)}`);
  const rest = unmatched.length - shown.length;
  if (rest > 0) io.note(`  … and ${count(rest)} more. With --json, all ${count(unmatched.length)} are listed here.`);
}

function describe({ rating: { title, originalTitle, item, imdbId, year }, candidates }: Unmatched): string {
  const name = `${unquoted(title ?? originalTitle ?? item ?? imdbId)}${year ? ` (${year})` : ""}`;
  if (candidates.length === 0) return `Not found: ${name}`;
  const choices = candidates.slice(0, FIRST_FEW).map(({ title, item }) => `${unquoted(title)} [${unquoted(item)}]`);
  return `Ambiguous: ${name}, which could be ${choices.join("; ")}${candidates.length > FIRST_FEW ? "; …" : ""}`;
}

function unquoted(text: unknown): string {
  return excerpt(String(text)).slice(1, -1);
}
