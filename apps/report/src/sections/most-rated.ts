import { type Block, folded, table, text } from "../markdown.ts";
import type { RatingStudy } from "../study.ts";
import { capital, count, counted, itemNoun, leaders, list, meanRating } from "../wording.ts";

export function mostRated(results: RatingStudy): Block[] {
  const rows = results.exploration.mostRated;
  if (rows.length === 0) return [];
  const item = itemNoun(results);
  const dated = rows.some(({ year }) => year !== undefined);
  const top = leaders(rows, (row) => row.count);
  const names = list(
    top.map(({ title, year }) => `“${text(title)}”${year === undefined ? "" : ` in ${year}`}`),
    3,
  );
  const record = `${counted(top[0].count, "rating")}${dated ? " in one year" : ""}`;
  // When the whole table ties, more may tie beyond its end.
  const holders = top.length === rows.length ? "every row of the table" : names;
  return [
    `### The most rated ${item}s`,
    `The record, ${record}, is ${top.length === 1 ? `held by ${names}` : `shared by ${holders}`}.`,
    folded(
      `The top ${count(rows.length)}${dated ? `, by ${item} and year of rating` : ""}`,
      table(rows, [
        dated && { heading: "Year rated", cell: ({ year }) => String(year ?? "") },
        { heading: capital(item), left: true, cell: ({ title }) => text(title) },
        { heading: "Ratings", cell: (row) => count(row.count) },
        { heading: "Mean rating", cell: ({ mean }) => meanRating(mean) },
      ]),
    ),
  ];
}
