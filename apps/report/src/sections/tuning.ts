import type { Bounds, TrialResult, TuneResults } from "@matinee/eval";
import { scatter } from "@matinee/viz";
import { isNegligible, listMeasure, type Measure, RMSE } from "../contest.ts";
import { type Block, code, paragraph, text } from "../markdown.ts";
import { isMadeForLists } from "../other-models.ts";
import { span } from "../verdicts.ts";
import { counted, list } from "../wording.ts";
import { cautionRule } from "./lists.ts";

export function tuning(tune: TuneResults): Block[] {
  const { data, split, model, winner, metric, lists, innerSplits, trials, best, validation } = tune;
  const measure = metric === "rmse" ? RMSE : listMeasure(metric, validation.ranking?.k);
  const { name, format } = measure;
  const points = trials.flatMap(({ value }, at) => (value === undefined ? [] : { x: at + 1, y: value }));
  const first = points.find(({ y }) => y === best.value);
  const defaults = trials[0].value;
  return [
    "## Tuning",
    paragraph(
      `On ${text(data.name)}, ${counted(trials.length, "setting")} of ${code(model)} met ${counted(innerSplits, "inner split")} of the training set.`,
      defaults === best.value
        ? `None beat the defaults' inner ${name} of ${format(best.value)}.`
        : `The winner is ${code(winner)}, with an inner ${name} of ${format(best.value)}${defaults === undefined ? "" : ` against the defaults' ${format(defaults)}`}.`,
      defaults !== undefined &&
        defaults !== best.value &&
        isNegligible(measure, defaults, best.value) &&
        "That gain is marginal.",
      points.length < trials.length && `${counted(trials.length - points.length, "trial")} diverged.`,
      `Scored once on the validation set (split \`${split.method}\`, seed ${split.seed}), the winner has ${list(scoresOf(validation)) || "no score"}.`,
      lists &&
        validation.rmse !== undefined &&
        !isMadeForLists(model.split(":")[0]) &&
        cautionRule(lists.caution, "item"),
    ),
    points.length > 1 && {
      file: "tuning.png",
      alt: `Scatter plot of inner ${name} by trial. The best is ${format(best.value)}.`,
      draw: () =>
        scatter(
          points.map((point) => ({
            ...point,
            label: point === first ? "best" : point.x === 1 ? "defaults" : undefined,
          })),
          {
            title: `Tuning ${model}`,
            subtitle: `${metric === "rmse" ? "Lower" : "Higher"} is better`,
            xLabel: "Trial",
            yLabel: `Inner ${name}`,
          },
        ),
    },
  ];
}

function scoresOf({ rmse, interval, ranking }: TrialResult): string[] {
  const quote = ({ name, format }: Measure, value: number, bounds: Bounds | undefined): string =>
    `an ${name} of ${format(value)}${bounds ? ` (95% interval ${span(bounds, format)})` : ""}`;
  return [
    ...(rmse === undefined ? [] : [quote(RMSE, rmse, interval)]),
    ...(ranking ? [quote(listMeasure("ndcg", ranking.k), ranking.ndcg, ranking.intervals?.ndcg)] : []),
  ];
}
