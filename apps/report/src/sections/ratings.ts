import type { Exploration } from "@matinee/eval";
import { bars } from "@matinee/viz";
import { type Block, paragraph, table } from "../markdown.ts";
import type { RatingStudy } from "../study.ts";
import { amount, count, counted, leaders, list, percent } from "../wording.ts";

type RatingValues = Exploration["ratingValues"];

export function ratings({ exploration }: RatingStudy): Block[] {
  const { min, max, mean, median, upperHalf, ratingValues } = exploration;
  const { binned, values } = ratingValues;
  const heading = binned ? "Rating (middle of bin)" : "Rating";
  const spread =
    min === max
      ? `Every training rating is ${amount(min)}.`
      : paragraph(
          `Ratings run from ${amount(min)} to ${amount(max)}, with a mean of ${amount(mean)} and a median of ${amount(median)}.`,
          `Those of ${amount(upperHalf.from)} or more make up ${percent(upperHalf.share)}.`,
          binned
            ? "There are too many distinct values to list, so they are grouped into bins."
            : extremes(ratingValues),
        );
  return [
    "### Ratings",
    spread,
    {
      file: "ratings.png",
      alt: `Bar chart of the number of ratings at each value, with a median of ${amount(median)}.`,
      draw: () =>
        bars(
          { labels: values.map(({ value }) => amount(value)), series: [{ values: values.map((row) => row.count) }] },
          {
            title: "Distribution of ratings",
            subtitle: counted(exploration.ratings, "training rating"),
            xLabel: heading,
            yLabel: "Ratings",
          },
        ),
    },
    table(values, [
      { heading, cell: ({ value }) => amount(value) },
      { heading: "Count", cell: (row) => count(row.count) },
      { heading: "Share", cell: (row) => percent(row.count / exploration.ratings) },
    ]),
  ];
}

function extremes({ values }: RatingValues): string {
  const most = leaders(values, (row) => row.count);
  if (most.length === values.length) return "Every value in use is equally common.";
  const describe = (rows: RatingValues["values"]): string => {
    const [verb, each] = rows.length === 1 ? ["is", ""] : ["are", " each"];
    return `${verb} ${list(rows.map(({ value }) => amount(value)))} (${counted(rows[0].count, "rating")}${each})`;
  };
  return `The most common ${describe(most)}, and the least common ${describe(leaders(values, (row) => -row.count))}.`;
}
