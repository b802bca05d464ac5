import type { Results } from "@matinee/eval";
import { histogram } from "@matinee/viz";
import { type Block, paragraph } from "../markdown.ts";
import { capital, count, counted, itemNoun } from "../wording.ts";

type Distribution = Results["exploration"]["ratingsPerUser"];

/** A mean this many times the median is worth a remark. */
const SKEWED = 1.5;

export function activity(results: Results): Block[] {
  const { ratingsPerUser, ratingsPerItem, users, items } = results.exploration;
  const item = itemNoun(results);
  return [
    `### Users and ${item}s`,
    ...ratingsPer("user", users, ratingsPerUser),
    ...ratingsPer(item, items, ratingsPerItem),
  ];
}

function ratingsPer(noun: string, total: number, distribution: Distribution): Block[] {
  const { min, lowerQuartile, median, mean, upperQuartile, max } = distribution;
  const typical = `median ${noun} has ${counted(median, "rating")}`;
  return [
    min === max
      ? `Every ${noun} has ${counted(min, "rating")}.`
      : paragraph(
          `The ${typical}. The quartiles are ${count(lowerQuartile)} and ${count(upperQuartile)}, and the extremes ${count(min)} and ${count(max)}.`,
          mean >= SKEWED * median &&
            `The ${noun}s with the most ratings pull the mean up to ${count(mean)}, ${(mean / median).toFixed(1)} times the median.`,
        ),
    {
      file: `ratings-per-${noun}.png`,
      alt: `Histogram of ratings per ${noun}, on a log scale. The ${typical}.`,
      draw: () =>
        histogram(distribution.histogram, {
          title: `Ratings per ${noun}`,
          subtitle: `${counted(total, noun)} in the training set`,
          xLabel: "Ratings (log scale)",
          yLabel: `${capital(noun)}s`,
          logX: true,
          reference: { value: median, label: `Median ${count(median)}` },
        }),
    },
  ];
}
