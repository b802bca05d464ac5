import type { TuneResults } from "@matinee/eval";
import { scatter } from "@matinee/viz";
import { type Block, code, paragraph, text } from "../markdown.ts";
import { span } from "../significance.ts";
import { counted, score } from "../wording.ts";

export function tuning({
  data,
  split,
  model,
  winner,
  metric,
  innerSplits,
  trials,
  best,
  validation,
}: TuneResults): Block[] {
  const measure = metric.toUpperCase();
  const points = trials.flatMap(({ value }, at) => (value === undefined ? [] : { x: at + 1, y: value }));
  const first = points.find(({ y }) => y === best.value);
  const defaults = trials[0].value;
  return [
    "## Tuning",
    paragraph(
      `On ${text(data.name)}, ${counted(trials.length, "setting")} of ${code(model)} met ${counted(innerSplits, "inner split")} of the training set.`,
      defaults === best.value
        ? `None beat the defaults' inner ${measure} of ${score(best.value)}.`
        : `The best is ${code(winner)}, with an inner ${measure} of ${score(best.value)}${defaults === undefined ? "" : ` against the defaults' ${score(defaults)}`}.`,
      points.length < trials.length && `${counted(trials.length - points.length, "trial")} diverged.`,
      `Scored once on the validation set (split \`${split.method}\`, seed ${split.seed}), the winner has an RMSE of ${score(validation.rmse)} (95% interval ${span(validation.interval)})${validation.ranking ? ` and an NDCG@${validation.ranking.k} of ${score(validation.ranking.ndcg)}` : ""}.`,
    ),
    points.length > 1 && {
      file: "tuning.png",
      alt: `Scatter plot of inner ${measure} by trial. The best is ${score(best.value)}.`,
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
            yLabel: `Inner ${measure}`,
          },
        ),
    },
  ];
}
