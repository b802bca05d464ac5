import type { EventExploration, Results } from "@matinee/eval";
import { type Block, paragraph, table, text } from "../markdown.ts";
import type { EventStudy, RatingStudy } from "../study.ts";
import { capital, count, counted, instant, itemNoun, optionally, percent, rowCount, rowNoun } from "../wording.ts";

type Row = EventExploration["firstRows"][number] & { readonly rating?: number };

export function ratingData(results: RatingStudy): Block[] {
  const { ratings, users, items, genres } = results.exploration;
  const { merged } = results.data;
  const item = itemNoun(results);
  return describe(results, ratings, results.exploration, [
    `That set has a rating for ${percent(ratings / (users * items))} of all user and ${item} pairs.`,
    genres && `Its ${item}s carry ${counted(genres.combinations, "distinct combination")} of genres.`,
    merged > 0 &&
      `Where a user rated the same ${item} again, the latest rating stands, which removed ${counted(merged, "row")}.`,
  ]);
}

export function eventData(results: EventStudy): Block[] {
  const { events, pairs, users, items } = results.eventExploration;
  return describe(results, events, results.eventExploration, [
    `That set has an event for ${percent(pairs / (users * items))} of all user and ${itemNoun(results)} pairs.`,
  ]);
}

function describe(
  results: Results,
  trainingRows: number,
  { users, items, firstRows }: { users: number; items: number; firstRows: readonly Row[] },
  remarks: readonly (string | false | undefined)[],
): Block[] {
  const { data } = results;
  const [item, row] = [itemNoun(results), rowNoun(data)];
  const counts: [string, number, number][] = [
    [`${capital(row)}s`, rowCount(data), trainingRows],
    ["Users", data.users, users],
    [`${capital(item)}s`, data.items, items],
  ];
  return [
    "## Data",
    paragraph(
      `The exploration that follows uses the training set alone, so that it reveals nothing about the held-out ${row}s.`,
      ...remarks,
      data.minCount !== undefined &&
        `Only the ${data.minCount}-core was kept, which leaves out ${counted(data.belowMinCount ?? 0, "row")}.`,
      data.dropped > 0 && `Reading left out ${counted(data.dropped, "row")} that held no usable ${row}.`,
    ),
    table(counts, [
      { heading: "Count", left: true, cell: ([name]) => name },
      { heading: "All data", cell: ([, all]) => count(all) },
      { heading: "Training set", cell: ([, , training]) => count(training) },
    ]),
    "The training set begins:",
    rowTable(firstRows, item),
  ];
}

function rowTable(rows: readonly Row[], item: string): string {
  const optional: { heading: string; left?: boolean; cell: (row: Row) => string }[] = [
    { heading: "Rating", cell: (row) => optionally(row.rating, String) },
    { heading: "Weight", cell: (row) => optionally(row.weight, String) },
    { heading: "Kind", left: true, cell: (row) => text(row.kind ?? "") },
    { heading: "Time (UTC)", left: true, cell: (row) => optionally(row.time, instant) },
    { heading: "Title", left: true, cell: (row) => text(row.title ?? "") },
    { heading: "Genres", left: true, cell: (row) => text(row.genres?.join(", ") ?? "") },
  ];
  return table(rows, [
    { heading: "User", cell: (row) => text(row.user) },
    { heading: capital(item), cell: (row) => text(row.item) },
    ...optional.filter(({ cell }) => rows.some((row) => cell(row) !== "")),
  ]);
}
