import { bars } from "@matinee/viz";
import { type Block, paragraph } from "../markdown.ts";
import { cite } from "../sources.ts";
import type { RatingStudy } from "../study.ts";
import { counted, leaders, list, percent } from "../wording.ts";

const HEADING = "### Ratings over time";

export function years({ exploration }: RatingStudy): Block[] {
  const { ratingYears: rows = [], ratings } = exploration;
  if (rows.length === 0) return [HEADING, "Left out, because the data has no timestamps."];
  const [first, last] = [rows[0].year, rows[rows.length - 1].year];
  const busiest = leaders(rows, (row) => row.count);
  const names = list(busiest.map(({ year }) => String(year)));
  const size = `${counted(busiest[0].count, "rating")} (${percent(busiest[0].count / ratings)})`;
  // Years without a rating keep their place, so that the axis is even.
  const span = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  const counts = new Map(rows.map((row) => [row.year, row.count]));
  return [
    HEADING,
    first === last
      ? `The ratings all date from ${first}.`
      : paragraph(
          `The ratings date from ${first} to ${last}.`,
          busiest.length === 1
            ? `The busiest year is ${names}, with ${size}.`
            : `The busiest years are ${names}, with ${size} each.`,
        ),
    `Years begin at midnight in UTC−5. An earlier study ${cite("capstone")} counted them in that time zone, and this keeps the two comparable.`,
    {
      file: "ratings-per-year.png",
      alt: `Bar chart of ratings per year, highest in ${names}.`,
      draw: () =>
        bars(
          { labels: span.map(String), series: [{ values: span.map((year) => counts.get(year) ?? 0) }] },
          {
            title: "Ratings per year",
            subtitle: counted(ratings, "training rating"),
            xLabel: "Year of rating",
            yLabel: "Ratings",
          },
        ),
    },
  ];
}
