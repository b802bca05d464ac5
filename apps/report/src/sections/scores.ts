import type { Results } from "@matinee/eval";
import { dots } from "@matinee/viz";
import { CAPSTONE, isRegularised, passMark } from "../capstone.ts";
import { bestCapstone, byRmse } from "../contenders.ts";
import { rmseContest } from "../contest.ts";
import { type Block, bullets, code, type Figure, MODEL_COLUMN, paragraph, table, text } from "../markdown.ts";
import { type Predictor, predictors } from "../study.ts";
import { span, verdictOn } from "../verdicts.ts";
import { itemNoun, optionally, score, scoreGap } from "../wording.ts";

const MOST_DOTS = 25;
/** Scores within this share of each other look the same on an axis that holds them all. */
const CLOSE = 0.02;
/** A close-up that magnifies less than this adds nothing. */
const LEAST_ZOOM = 2;

export function scores(results: Results): Block[] {
  const models = predictors(results);
  if (models.length === 0) return [];
  const mark = passMark(results);
  const changes = capstoneSteps(results).map((step) => describe(step, results));
  return [
    "### Predicted ratings",
    "The table gives each model's error on the validation set. MAE is the mean absolute error, and the seconds are those taken to fit and predict.",
    table(models, [
      MODEL_COLUMN,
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
      { heading: "Seconds", cell: ({ seconds, external }) => (external ? "" : seconds.toFixed(2)) },
    ]),
    chart(results, mark),
    changes.length > 0 && `One change at a time, on the validation set:\n\n${bullets(changes)}`,
  ];
}

interface Step {
  readonly from: string;
  readonly to: string;
  readonly change: string;
  readonly gap: number;
}

/** Each pair of capstone models in the run that differ in one way, and each of the author's own with its base. */
export function capstoneSteps(results: Results): Step[] {
  const models = predictors(results);
  return models.flatMap(({ model, name, rmse, base }) => {
    const own = base ? { from: base, change: () => `Adding ${code(name)}` } : undefined;
    const step = CAPSTONE.get(model)?.step ?? own;
    const before = models.find((other) => other.model === step?.from);
    if (!step || !before) return [];
    return { from: before.name, to: name, change: step.change(itemNoun(results)), gap: scoreGap(before.rmse, rmse) };
  });
}

function describe({ from, to, change, gap }: Step, results: Results): string {
  const effect =
    gap === 0 ? "leaves the RMSE unchanged" : `${gap < 0 ? "lowers" : "raises"} the RMSE by ${score(Math.abs(gap))}`;
  return paragraph(`${change} ${effect} (${code(from)} to ${code(to)}).`, verdictOn(rmseContest(results), from, to));
}

function chart(results: Results, mark: number | undefined): Figure {
  const models = predictors(results);
  const ranked = byRmse(models).slice(0, MOST_DOTS);
  const close = crowd(ranked, bestCapstone(results) ?? ranked[0]);
  const hasIntervals = ranked.some(({ interval }) => interval);
  return {
    file: "rmse.png",
    alt: paragraph(
      `Dot plot of validation RMSE by model. The lowest is ${score(ranked[0].rmse)}.`,
      close.length > 0 && `The right panel magnifies ${close.length} close scores.`,
      hasIntervals &&
        ranked.length > 1 &&
        "Two models can differ though their intervals overlap, since both meet the same users.",
    ),
    draw: () =>
      dots(
        ranked.map((model) => ({
          label: model.name,
          value: model.rmse,
          interval: model.interval,
          note: score(model.rmse),
          closeUp: close.includes(model),
        })),
        {
          title: "Validation RMSE by model",
          subtitle: `${models.length > MOST_DOTS ? `The ${MOST_DOTS} lowest` : "Lower is better"}${hasIntervals ? ". The lines are 95% intervals" : ""}`,
          xLabel: "RMSE",
          yLabel: "Model",
          reference: mark === undefined ? undefined : { value: mark, label: `Pass mark ${mark}` },
        },
      ),
  };
}

/** The models that score close to `anchor`, if a close-up would tell them apart better. */
function crowd(models: readonly Predictor[], anchor: Predictor): Predictor[] {
  const width = (some: readonly Predictor[]): number =>
    Math.max(...some.map(({ rmse, interval }) => interval?.high ?? rmse)) -
    Math.min(...some.map(({ rmse, interval }) => interval?.low ?? rmse));
  const close = models.filter(({ rmse }) => Math.abs(rmse - anchor.rmse) <= CLOSE * anchor.rmse);
  return close.length > 1 && LEAST_ZOOM * width(close) < width(models) ? close : [];
}
