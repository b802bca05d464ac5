import type { Results } from "@matinee/eval";
import { type Block, paragraph, table, text } from "../markdown.ts";
import { capital, count, counted, itemNoun, percent } from "../wording.ts";

export function data(results: Results): Block[] {
  const { data, exploration } = results;
  const { firstRows, ratings, users, items, genres } = exploration;
  const item = itemNoun(results);
  const counts: [string, number, number][] = [
    ["Ratings", data.ratings, ratings],
    ["Users", data.users, users],
    [`${capital(item)}s`, data.items, items],
  ];
  return [
    "## The data",
    paragraph(
      "The exploration that follows uses the training set alone, so that it reveals nothing about the held-out ratings.",
      `That set has a rating for ${percent(ratings / (users * items))} of all user and ${item} pairs.`,
      genres && `Its ${item}s carry ${counted(genres.combinations, "distinct combination")} of genres.`,
      data.dropped > 0 && `Reading dropped ${counted(data.dropped, "row")} with no rating.`,
      data.merged > 0 &&
        `Where a user rated the same ${item} again, the latest rating stands, which removed ${counted(data.merged, "row")}.`,
    ),
    table(counts, [
      { heading: "Count", left: true, cell: ([name]) => name },
      { heading: "All data", cell: ([, all]) => count(all) },
      { heading: "Training set", cell: ([, , training]) => count(training) },
    ]),
    "The training set begins:",
    table(firstRows, [
      { heading: "User", cell: (row) => text(row.user) },
      { heading: capital(item), cell: (row) => text(row.item) },
      { heading: "Rating", cell: (row) => String(row.rating) },
      firstRows.some((row) => row.time !== undefined) && {
        heading: "Time (UTC)",
        left: true,
        cell: (row) => instant(row.time),
      },
      firstRows.some((row) => row.title) && { heading: "Title", left: true, cell: (row) => text(row.title ?? "") },
      firstRows.some((row) => row.genres?.length) && {
        heading: "Genres",
        left: true,
        cell: (row) => text(row.genres?.join(", ") ?? ""),
      },
    ]),
  ];
}

function instant(seconds: number | undefined): string {
  // Unlike toISOString, toJSON gives null for a time that is missing or out of range.
  const iso: string | null = new Date(1000 * (seconds ?? Number.NaN)).toJSON();
  return iso?.replace(/T(\d\d:\d\d).*/, " $1") ?? "";
}
