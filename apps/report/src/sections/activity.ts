import type { Distribution, Results } from "@matinee/eval";
import { histogram } from "@matinee/viz";
import { type Block, paragraph } from "../markdown.ts";
import { capital, count, counted, itemNoun, rowNoun } from "../wording.ts";

/** A mean this many times the median is worth a remark. */
const SKEWED = 1.5;

export function activity(results: Results): Block[] {
  const { exploration: rated, eventExploration: log } = results;
  const sides = log
    ? { ...log, perUser: log.eventsPerUser, perItem: log.eventsPerItem }
    : rated && { ...rated, perUser: rated.ratingsPerUser, perItem: rated.ratingsPerItem };
  if (!sides) return [];
  const [item, row] = [itemNoun(results), rowNoun(results.data)];
  return [
    `### Users and ${item}s`,
    ...rowsPer(row, "user", sides.users, sides.perUser),
    ...rowsPer(row, item, sides.items, sides.perItem),
  ];
}

function rowsPer(row: string, noun: string, total: number, distribution: Distribution): Block[] {
  const { min, lowerQuartile, median, mean, upperQuartile, max } = distribution;
  const typical = `median ${noun} has ${counted(median, row)}`;
  return [
    min === max
      ? `Every ${noun} has ${counted(min, row)}.`
      : paragraph(
          `The ${typical}. The quartiles are ${count(lowerQuartile)} and ${count(upperQuartile)}, and the extremes ${count(min)} and ${count(max)}.`,
          mean >= SKEWED * median &&
            `The ${noun}s with the most ${row}s pull the mean up to ${count(mean)}, ${(mean / median).toFixed(1)} times the median.`,
        ),
    {
      file: `${row}s-per-${noun}.png`,
      alt: `Histogram of ${row}s per ${noun}, on a log scale. The ${typical}.`,
      draw: () =>
        histogram(distribution.histogram, {
          title: `${capital(row)}s per ${noun}`,
          subtitle: `${counted(total, noun)} in the training set`,
          xLabel: `${capital(row)}s (log scale)`,
          yLabel: `${capital(noun)}s`,
          logX: true,
          reference: { value: median, label: `Median ${count(median)}` },
        }),
    },
  ];
}
