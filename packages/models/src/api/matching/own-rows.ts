import { excerpt, type Id, isRating, MatineeError, secondsOf, type Time } from "@matinee/core";
import type { Scale } from "../../data/corpus.ts";
import type { Candidate, Finder, ItemQuery } from "./finder.ts";

/** One row of a person's own records. */
export interface OwnRating extends ItemQuery {
  /** On a model of ratings, a row without one only keeps its item out of lists. A model of events needs none. */
  readonly rating?: number;
  readonly time?: Time;
  /** How much the event counts; by default, as much as a typical training event. */
  readonly weight?: number;
}

/** Someone whom the model was not fitted on, or a known user with more rows than it has. Nothing is stored. */
export interface NewUser {
  /** The id of a user whose history the rows join. */
  readonly user?: Id;
  readonly ratings: readonly OwnRating[];
  /** The top of their scale, such as 10 for IMDb, where it is not the model's. */
  readonly outOf?: number;
}

export interface Unmatched {
  readonly rating: OwnRating;
  /** The items that it could mean, if it is ambiguous; otherwise none. */
  readonly candidates: readonly Candidate[];
}

export interface MatchedRow {
  readonly item: number;
  /** On the model's scale. Undefined where the row has none, or the model has no scale. */
  readonly rating: number | undefined;
  /** Unix seconds, or NaN. */
  readonly time: number;
  /** NaN where the row has none. */
  readonly weight: number;
}

/** Checks each row and finds its item, never by guessing. The rows keep their order, and their repeats. */
export function matchRows(
  { ratings: own, outOf }: NewUser,
  finder: Finder,
  scale?: Scale,
): { rows: MatchedRow[]; unmatched: Unmatched[] } {
  if (!Array.isArray(own)) throw new MatineeError("BAD_OPTION", `ratings must be an array, not ${excerpt(own)}.`);
  if (outOf !== undefined && !(outOf > 0 && outOf < Infinity))
    throw new MatineeError("BAD_OPTION", `outOf must be above 0, not ${excerpt(outOf)}.`);
  const values = own.map((row: OwnRating) => {
    if ((row?.item ?? row?.title ?? row?.originalTitle ?? row?.imdbId ?? null) === null)
      throw new MatineeError(
        "BAD_DATA",
        `Each row needs an item, a title or an imdbId, but one is ${excerpt(row)} with none.`,
      );
    return { rating: scale && ratingOf(row, scale, outOf), time: secondsOf(row.time), weight: weightOf(row) };
  });
  const rows: MatchedRow[] = [];
  const unmatched: Unmatched[] = [];
  finder.findAll(own).forEach((found, at) => {
    if (found.length === 1) rows.push({ item: found[0], ...values[at] });
    else unmatched.push({ rating: own[at], candidates: found.map((item) => finder.candidate(item)) });
  });
  return { rows, unmatched };
}

/** Each item's latest rating, in item order, so that the order of a person's file cannot change their list. */
export function latestRatings(rows: readonly MatchedRow[]): { items: number[]; ratings: number[]; times?: number[] } {
  const latest = new Map<number, { rating: number; time: number }>();
  for (const { item, rating, time } of rows) {
    if (rating !== undefined && !((latest.get(item)?.time ?? Number.NaN) > time)) latest.set(item, { rating, time });
  }
  const kept = [...latest].sort(([a], [b]) => a - b);
  const times = kept.map(([, { time }]) => time);
  const rated = { items: kept.map(([item]) => item), ratings: kept.map(([, { rating }]) => rating) };
  return times.every(Number.isNaN) ? rated : { ...rated, times };
}

function ratingOf(row: OwnRating, { min, max }: Scale, outOf: number | undefined): number | undefined {
  const rating = numberOf(row, "rating");
  if (rating === undefined) return undefined;
  const zero = Math.min(0, min);
  const [lowest, highest] = outOf ? [0, outOf] : [zero, max];
  if (Math.fround(rating) < Math.fround(lowest) || Math.fround(rating) > Math.fround(highest)) {
    throw new MatineeError(
      "BAD_DATA",
      `${nameOf(row)} has a rating of ${rating}, but the scale runs from ${outOf ? 0 : min} to ${highest}. If yours differs, give its top with --out-of (outOf in the library).`,
    );
  }
  return outOf ? Math.max(min, zero + (rating / outOf) * (max - zero)) : rating;
}

function weightOf(row: OwnRating): number {
  const weight = numberOf(row, "weight") ?? Number.NaN;
  if (!(weight <= 0)) return weight;
  throw new MatineeError("BAD_DATA", `The weight of ${nameOf(row)} must be above 0, not ${weight}.`);
}

/** Database drivers give numbers as text, and null for none. */
function numberOf(row: OwnRating, key: "rating" | "weight"): number | undefined {
  const given: unknown = row[key];
  if (given === undefined || given === null || given === "") return undefined;
  const value = typeof given === "string" || typeof given === "bigint" ? Number(given) : given;
  if (isRating(value)) return value as number;
  throw new MatineeError("BAD_DATA", `The ${key} of ${nameOf(row)} must be a finite number, not ${excerpt(given)}.`);
}

function nameOf({ title, originalTitle, item, imdbId }: ItemQuery): string {
  return excerpt(String(title ?? originalTitle ?? item ?? imdbId));
}
