import type { ModelResult, Results } from "@matinee/eval";
import { bars } from "@matinee/viz";
import { CAPSTONE, isRegularised, passMark } from "../capstone.ts";
import { byRmse } from "../contenders.ts";
import { type Block, bullets, code, type Figure, paragraph, table, text } from "../markdown.ts";
import { differenceOf, span, verdictOn } from "../significance.ts";
import { itemNoun, score, scoreGap } from "../wording.ts";

const MOST_BARS = 25;

export function scores(results: Results): Block[] {
  const { models } = results;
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
        cell: ({ testRmse }) => (testRmse === undefined ? "" : score(testRmse)),
      },
      { heading: "Validation RMSE", cell: ({ rmse }) => score(rmse) },
      { heading: "95% interval", cell: ({ interval }) => span(interval) },
      { heading: "MAE", cell: ({ mae }) => score(mae) },
      mark !== undefined && { heading: `Below ${mark}`, left: true, cell: ({ rmse }) => (rmse < mark ? "yes" : "no") },
      { heading: "Seconds", cell: ({ seconds }) => seconds.toFixed(2) },
    ]),
    chart(models, mark),
    changes.length > 0 && `One change at a time, on the validation set:\n\n${bullets(changes)}`,
  ];
}

function stepTo(model: ModelResult, results: Results): string | undefined {
  const step = CAPSTONE.get(model.model)?.step;
  const before = results.models.find((other) => other.model === step?.from);
  if (!step || !before) return undefined;
  const gap = scoreGap(before.rmse, model.rmse);
  const effect =
    gap === 0 ? "leaves the RMSE unchanged" : `${gap < 0 ? "lowers" : "raises"} the RMSE by ${score(Math.abs(gap))}`;
  return paragraph(
    `${step.change(itemNoun(results))} ${effect} (${code(before.name)} to ${code(model.name)}).`,
    verdictOn(differenceOf(results.differences, before.name, model.name)),
  );
}

function chart(models: readonly ModelResult[], mark: number | undefined): Figure {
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
