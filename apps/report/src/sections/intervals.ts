import type { Results } from "@matinee/eval";
import { bars } from "@matinee/viz";
import { charted, contenders } from "../contenders.ts";
import { type Block, code, paragraph } from "../markdown.ts";
import { amount, percent } from "../wording.ts";

const HEADLINE_LEVEL = 0.9;

export function intervals(results: Results): Block[] {
  const models = charted(contenders(results).filter(({ calibration }) => calibration?.length));
  const levels = models[0]?.calibration?.map(({ level }) => level);
  if (!levels) return [];
  const claims = models.flatMap(({ name, calibration = [] }) =>
    calibration
      .filter(({ level }) => level === HEADLINE_LEVEL)
      .map(
        ({ covered, width }) =>
          `The 90% intervals of ${code(name)} hold ${percent(covered)} of the validation ratings that have one, and are ${amount(width)} rating points wide on average.`,
      ),
  );
  const series = models.map(({ name, calibration = [] }) => ({
    name,
    values: calibration.map(({ covered }) => 100 * covered),
  }));
  return [
    "### Interval coverage",
    paragraph(...claims),
    {
      file: "interval-coverage.png",
      alt: "Bar chart of the share of validation ratings inside each predictive interval, beside the share that it claims.",
      draw: () =>
        bars(
          {
            labels: levels.map((level) => `${Math.round(100 * level)}%`),
            series: [...series, { name: "claimed", values: levels.map((level) => 100 * level) }],
          },
          {
            title: "Coverage of the predictive intervals",
            subtitle: "Equal bars mean honest intervals",
            xLabel: "Interval",
            yLabel: "Validation ratings inside (%)",
          },
        ),
    },
  ];
}
