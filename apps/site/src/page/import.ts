import { type OwnRow, parseOwnRatings } from "@matinee/ingest/portable";
import type { Candidate } from "@matinee/models";
import { type Mark, marksFromJson, STARS } from "./marks.ts";
import type { Recommender } from "./recommender.ts";

/** A row that fits no item, or several. */
interface Unmatched {
  readonly name: string;
  /** The mark that each of those would get. */
  readonly choices: readonly Mark[];
}

export interface Imported {
  readonly file: string;
  readonly marks: readonly Mark[];
  readonly unmatched: readonly Unmatched[];
  /** Wishes, and rows with no item. */
  readonly dropped: number;
}

/** Reads another site's export, or this page's own. */
export async function importFile(file: File, { model, scale }: Recommender): Promise<Imported> {
  const own = /\.json$/i.test(file.name) && marksFromJson(await file.text());
  if (own) return { file: file.name, marks: own, unmatched: [], dropped: 0 };
  const { ratings, outOf, dropped } = parseOwnRatings(file.name, new Uint8Array(await file.arrayBuffer()));
  const [bottom, top] = outOf || !scale ? [0, outOf ?? STARS] : [Math.min(0, scale.min), scale.max];
  const stray = scale && ratings.find(({ rating = bottom }) => rating < bottom || rating > top);
  if (stray)
    throw new Error(`${nameOf(stray)} has a rating of ${stray.rating}, but ratings here run from ${bottom} to ${top}.`);
  const markOf = ({ rating, time }: OwnRow, { item, title }: Candidate): Mark => {
    if (!scale) return { item, title, time, kind: "liked" };
    if (rating === undefined) return { item, title, time, kind: "seen" };
    return { item, title, time, kind: "rated", stars: (STARS * (rating - bottom)) / (top - bottom) };
  };
  const found = model.findItems(ratings);
  const rows = ratings.map((row, at) => ({ name: nameOf(row), choices: found[at].map((item) => markOf(row, item)) }));
  const marks = rows.flatMap(({ choices }) => (choices.length === 1 ? choices : []));
  return {
    file: file.name,
    // Of an item's rows, the last stands: a rating before a mere viewing, and then the latest.
    marks: marks.sort((a, b) => +(a.kind === "rated") - +(b.kind === "rated") || (a.time ?? 0) - (b.time ?? 0)),
    unmatched: rows.filter(({ choices }) => choices.length !== 1),
    dropped,
  };
}

function nameOf({ title, originalTitle, item, imdbId, year }: OwnRow): string {
  return `${title ?? originalTitle ?? item ?? imdbId}${year ? ` (${year})` : ""}`;
}
