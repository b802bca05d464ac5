import type { Results } from "@matinee/eval";
import { scatter } from "@matinee/viz";
import { bestCapstone, contenders } from "../contenders.ts";
import { rmseContest } from "../contest.ts";
import { type Block, code, type Figure, MODEL_COLUMN, paragraph, table } from "../markdown.ts";
import type { Predictor } from "../study.ts";
import { runnerUp } from "../verdicts.ts";
import { percent, score, scoreGap } from "../wording.ts";

/** A log axis has no room for zero. */
const SHORTEST_SECONDS = 0.001;

export function beyond(results: Results): Block[] {
  const models = contenders(results);
  const reference = bestCapstone(results);
  // With no capstone model, one model alone has nothing to be set against.
  if (models.length < 2) return [];
  const timed = models.filter(({ external }) => !external);
  return [
    reference ? "### Beyond the capstone" : "### Accuracy and time",
    reference && comparison(models, reference),
    runnerUp(rmseContest({ ...results, models })),
    reference &&
      table(models, [
        MODEL_COLUMN,
        { heading: "Validation RMSE", cell: ({ rmse }) => score(rmse) },
        {
          heading: `Change from ${code(reference.name)}`,
          cell: ({ rmse }) => score(scoreGap(reference.rmse, rmse)),
        },
        { heading: "Seconds", cell: ({ seconds, external }) => (external ? "" : seconds.toFixed(2)) },
      ]),
    timed.length > 1 && tradeOff(timed),
  ];
}

function comparison(models: readonly Predictor[], reference: Predictor): string {
  const others = models.filter((model) => model !== reference);
  const better = others.filter(({ rmse }) => scoreGap(reference.rmse, rmse) < 0);
  if (better.length === 0) return `No other model in this run improves on the capstone's ${code(reference.name)}.`;
  const [best] = better;
  const quickest = better.reduce((a, b) => (!b.external && (a.external || b.seconds < a.seconds) ? b : a));
  const gain = ({ rmse, seconds, external }: Predictor): string =>
    `${percent(1 - rmse / reference.rmse)}${external ? "" : ` in ${seconds.toFixed(2)} seconds`}`;
  return paragraph(
    `Against ${code(reference.name)}, the best capstone model here, ${code(best.name)} lowers the RMSE by ${gain(best)}.`,
    quickest !== best && `The quickest improvement is ${code(quickest.name)}: ${gain(quickest)}.`,
  );
}

function tradeOff(models: readonly Predictor[]): Figure {
  return {
    file: "rmse-against-time.png",
    alt: `Scatter plot of validation RMSE against seconds. The most accurate model is ${models[0].name}.`,
    draw: () =>
      scatter(
        models.map(({ name, seconds, rmse }) => ({ x: Math.max(seconds, SHORTEST_SECONDS), y: rmse, label: name })),
        {
          title: "RMSE against time",
          subtitle: "Lower and further left is better",
          xLabel: "Seconds to fit and predict",
          yLabel: "Validation RMSE",
          logX: true,
        },
      ),
  };
}
