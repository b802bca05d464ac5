import type { Ages } from "@matinee/eval";
import { scatter } from "@matinee/viz";
import { type Block, paragraph, table } from "../markdown.ts";
import type { RatingStudy } from "../study.ts";
import { amount, capital, count, counted, itemNoun } from "../wording.ts";

/** Below this correlation, a slope is not reported as a tendency. */
const WEAK = 0.3;

export function ages(results: RatingStudy): Block[] {
  const { ages } = results.exploration;
  const item = itemNoun(results);
  const heading = `### ${capital(item)} age`;
  if (!ages) return [heading, "Left out, because the data has no release years."];
  const { referenceYear, undated, summary, byAge, trend } = ages;
  return [
    heading,
    paragraph(
      `Each ${item}'s age is ${referenceYear} minus its release year, whenever it was rated.`,
      undated > 0 &&
        `${capital(item)}s with no release year, which account for ${counted(undated, "rating")}, are left out here.`,
      "Taken over ratings, the ages in years are:",
    ),
    table(
      [summary],
      [
        { heading: "Minimum", cell: ({ min }) => count(min) },
        { heading: "Lower quartile", cell: ({ lowerQuartile }) => count(lowerQuartile) },
        { heading: "Median", cell: ({ median }) => count(median) },
        { heading: "Mean", cell: ({ mean }) => count(mean) },
        { heading: "Upper quartile", cell: ({ upperQuartile }) => count(upperQuartile) },
        { heading: "Maximum", cell: ({ max }) => count(max) },
      ],
    ),
    describeTrend(ages),
    {
      file: "mean-by-age.png",
      alt: `Scatter plot of mean rating against ${item} age${trend ? `, with a fitted line of slope ${amount(trend.slope)} a year` : ""}.`,
      draw: () =>
        scatter(
          byAge.map(({ age, mean }) => ({ x: age, y: mean })),
          {
            title: `Mean rating against ${item} age`,
            subtitle: `One point per release year${trend ? ", with the least-squares line" : ""}`,
            xLabel: `Age in ${referenceYear} (years)`,
            yLabel: "Mean rating",
            fit: trend,
          },
        ),
    },
  ];
}

function describeTrend({ trend, byAge }: Ages): string {
  if (!trend) return "With only one release year, there is no trend to fit.";
  const perDecade = amount(Math.abs(10 * trend.slope));
  const line = `line through the means of the ${count(byAge.length)} ages`;
  if (perDecade === "0") return `The ${line} is flat.`;
  const [direction, moves] = trend.slope > 0 ? ["higher", "rises"] : ["lower", "falls"];
  return paragraph(
    Math.abs(trend.correlation) < WEAK
      ? "Mean rating shows little linear trend with age."
      : `Older release years tend to have ${direction} mean ratings.`,
    `The ${line} ${moves} by ${perDecade} points a decade (correlation ${trend.correlation.toFixed(2)}).`,
    "It gives each age the same weight, however few ratings it has.",
  );
}
