import type { Results } from "@matinee/eval";
import { bars } from "@matinee/viz";
import { CAPSTONE, isRegularised, passMark } from "../capstone.ts";
import { byRmse } from "../contenders.ts";
import { rmseContest } from "../contest.ts";
import { type Block, bullets, code, type Figure, paragraph, table, text } from "../markdown.ts";
import { type Predictor, predictors } from "../study.ts";
import { span, verdictOn } from "../verdicts.ts";
import { itemNoun, optionally, score, scoreGap } from "../wording.ts";

const MOST_BARS = 25;

export function scores(results: Results): Block[] {
  const models = predictors(results);
  if (models.length === 0) return [];
  const mark = passMark(results);
  const changes = models.flatMap((model) => stepTo(model, results) ?? []);
  return [
    "## Results",
    table(models, [
      { heading: "Model", left: true, cell: ({ name }) => code(name) },
      models.some(isRegularised) && {
        heading: "λ",
        cell: (model) => (isRegularised(model) ? text(String(model.options.lambda ?? "")) : ""),
      },
      models.some(({ testRmse }) => testRmse !== undefined) && {
        heading: "Inner test RMSE",
        cell: ({ testRmse }) => optionally(testRmse, score),
      },
      { heading: "Validation RMSE", cell: ({ rmse }) => score(rmse) },
      models.some(({ interval }) => interval) && { heading: "95% interval", cell: ({ interval }) => span(interval) },
      { heading: "MAE", cell: ({ mae }) => optionally(mae, score) },
      mark !== undefined && { heading: `Below ${mark}`, left: true, cell: ({ rmse }) => (rmse < mark ? "yes" : "no") },
      { heading: "Seconds", cell: ({ seconds }) => seconds.toFixed(2) },
    ]),
    chart(models, mark),
    changes.length > 0 && `One change at a time, on the validation set:\n\n${bullets(changes)}`,
  ];
}

function stepTo(model: Predictor, results: Results): string | undefined {
  const step = CAPSTONE.get(model.model)?.step;
  const before = predictors(results).find((other) => other.model === step?.from);
  if (!step || !before) return undefined;
  const gap = scoreGap(before.rmse, model.rmse);
  const effect =
    gap === 0 ? "leaves the RMSE unchanged" : `${gap < 0 ? "lowers" : "raises"} the RMSE by ${score(Math.abs(gap))}`;
  return paragraph(
    `${step.change(itemNoun(results))} ${effect} (${code(before.name)} to ${code(model.name)}).`,
    verdictOn(rmseContest(results), before.name, model.name),
  );
}

function chart(models: readonly Predictor[], mark: number | undefined): Figure {
  const ranked = byRmse(models).slice(0, MOST_BARS);
  const values = ranked.map(({ rmse }) => rmse);
  return {
    file: "rmse.png",
    alt: `Bar chart of validation RMSE by model. The lowest is ${score(values[0])}.`,
    draw: () =>
      bars(
        { labels: ranked.map(({ name }) => name), series: [{ values }] },
        {
          title: "Validation RMSE by model",
          subtitle: models.length > MOST_BARS ? `The ${MOST_BARS} lowest` : "Lower is better",
          xLabel: "RMSE",
          yLabel: "Model",
          horizontal: true,
          notes: values.map(score),
          reference: mark === undefined ? undefined : { value: mark, label: `Pass mark ${mark}` },
        },
      ),
  };
}
