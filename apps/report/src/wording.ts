import type { DataFacts, Results } from "@matinee/eval";
import { movieLensEdition } from "./editions.ts";
import { text } from "./markdown.ts";

const grouped = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const significant = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });
const conjunction = new Intl.ListFormat("en-GB");

/** Counts, and summaries of counts. */
export function count(value: number): string {
  return grouped.format(value);
}

/** Values on the rating scale, whose size is not known in advance. */
export function amount(value: number): string {
  return significant.format(Number(value.toFixed(10)) || 0);
}

/** RMSEs, at the precision that the capstone quotes. */
export function score(value: number): string {
  return value.toFixed(5).replace(/^-(?=[0.]+$)/, "");
}

export function meanRating(value: number): string {
  return Math.abs(value) < 1 ? amount(Number(value.toPrecision(2))) : value.toFixed(2);
}

/** NDCG, precision and recall. */
export function listScore(value: number): string {
  return value.toFixed(4).replace(/^-(?=[0.]+$)/, "");
}

export function listGain(value: number): string {
  return `${Number(listScore(value)) > 0 ? "+" : ""}${listScore(value)}`;
}

/** An empty cell for a figure that is missing. */
export function optionally(value: number | undefined, format: (value: number) => string): string {
  return value === undefined ? "" : format(value);
}

/** "2011-11-07 14:30", in UTC. */
export function instant(seconds: number): string {
  // Unlike toISOString, toJSON gives null for a time that is out of range.
  const iso: string | null = new Date(1000 * seconds).toJSON();
  return iso?.replace(/T(\d\d:\d\d).*/, " $1") ?? "";
}

/** The difference as a reader would work it out from the printed scores, so that no claim contradicts a table. */
export function scoreGap(from: number, to: number): number {
  return Number(score(to)) - Number(score(from));
}

/** Never rounds some to none, or most to all. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share >= 0.9995) return ">99.9%";
  return `${(100 * share).toFixed(1)}%`;
}

export function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "a, b and c", or "a, b, c and 4 others" when the list is long. */
export function list(names: readonly string[], most = 4): string {
  const rest = names.length - most + 1;
  return conjunction.format(names.length > most ? [...names.slice(0, most - 1), `${count(rest)} others`] : names);
}

/** Every row that shares the highest value, so that a tie is never reported as a win. */
export function leaders<Row>(rows: readonly Row[], value: (row: Row) => number): Row[] {
  const highest = rows.reduce((high, row) => Math.max(high, value(row)), Number.NEGATIVE_INFINITY);
  return rows.filter((row) => value(row) === highest);
}

export function itemNoun(results: Results): "movie" | "item" {
  return results.data.movies || movieLensEdition(results) ? "movie" : "item";
}

export function rowNoun({ feedback }: DataFacts): "rating" | "event" {
  return feedback === "ratings" ? "rating" : "event";
}

export function rowCount(data: DataFacts): number {
  return data.feedback === "ratings" ? data.ratings : data.events;
}

/** "100 ratings", or "100 events". */
export function dataSize(data: DataFacts): string {
  return counted(rowCount(data), rowNoun(data));
}

export function dataName(results: Results): string {
  return movieLensEdition(results) ?? text(results.data.name);
}
