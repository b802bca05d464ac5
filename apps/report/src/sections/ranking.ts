import type { Results } from "@matinee/eval";
import { bars } from "@matinee/viz";
import { type Block, code, paragraph, table } from "../markdown.ts";
import { amount, counted, itemNoun, leaders, list, percent } from "../wording.ts";

export function ranking(results: Results): Block[] {
  const models = results.models
    .flatMap(({ name, ranking }) => (ranking ? { name, ...ranking } : []))
    .sort((a, b) => b.ndcg - a.ndcg);
  if (models.length === 0) return [];
  const { k, relevantFrom, users, ndcg } = models[0];
  if (users === 0)
    return ["## Recommendation lists", `Left out, because no validation rating is ${amount(relevantFrom)} or more.`];
  const best = list(leaders(models, (model) => Number(model.ndcg.toFixed(4))).map(({ name }) => code(name)));
  return [
    "## Recommendation lists",
    paragraph(
      `${models.length > 1 ? "The highest" : "The"} NDCG@${k} is ${ndcg.toFixed(4)}, from ${best}.`,
      `Each list is the top ${k} of all the ${itemNoun(results)}s that the user has not rated in training.`,
      `A hit is a validation rating of ${amount(relevantFrom)} or more, and the figures are means over the ${counted(users, "user")} with at least one.`,
      "Coverage is the share of the catalogue that appears in any list.",
    ),
    table(models, [
      { heading: "Model", left: true, cell: ({ name }) => code(name) },
      { heading: `NDCG@${k}`, cell: (model) => model.ndcg.toFixed(4) },
      { heading: `Precision@${k}`, cell: ({ precision }) => precision.toFixed(4) },
      { heading: `Recall@${k}`, cell: ({ recall }) => recall.toFixed(4) },
      { heading: "Coverage", cell: ({ coverage }) => percent(coverage) },
    ]),
    models.length > 1 && {
      file: "ndcg.png",
      alt: `Bar chart of NDCG at ${k} by model. The highest is ${ndcg.toFixed(4)}.`,
      draw: () =>
        bars(
          { labels: models.map(({ name }) => name), series: [{ values: models.map((model) => model.ndcg) }] },
          {
            title: `Quality of the top-${k} lists`,
            subtitle: "Higher is better",
            xLabel: `NDCG@${k}`,
            yLabel: "Model",
            horizontal: true,
            notes: models.map((model) => model.ndcg.toFixed(4)),
          },
        ),
    },
  ];
}
