import type { Results } from "@matinee/eval";
import { bars } from "@matinee/viz";
import { type Block, code, table, text } from "../markdown.ts";
import { percent } from "../wording.ts";

export function importance({ models }: Results): Block[] {
  const forest = models.find((model) => model.importance?.length);
  const features = forest?.importance;
  if (!forest || !features) return [];
  return [
    "### What the forest looks at",
    `Of the squared error that the splits of ${code(forest.name)} remove, the largest share, ${percent(features[0].share)}, is due to the feature "${text(features[0].feature)}". The trees start from the user and item biases, so this measures what a feature adds to them.`,
    {
      file: "importance.png",
      alt: `Bar chart of feature importance, led by ${features[0].feature}.`,
      draw: () =>
        bars(
          {
            labels: features.map(({ feature }) => feature),
            series: [{ values: features.map(({ share }) => 100 * share) }],
          },
          {
            title: "Feature importance",
            subtitle: `Model ${forest.name}`,
            xLabel: "Share of the error removed (%)",
            yLabel: "Feature",
            horizontal: true,
            notes: features.map(({ share }) => percent(share)),
          },
        ),
    },
  ];
}

export function blends({ models }: Results): Block[] {
  const blocks = models.flatMap(({ name, weights }) =>
    weights
      ? [
          `The weights of ${code(name)} were learnt on an inner split of the training set.`,
          table(weights, [
            { heading: "Member", left: true, cell: ({ model }) => code(model) },
            { heading: "Weight", cell: ({ weight }) => weight.toFixed(3) },
          ]),
        ]
      : [],
  );
  return blocks.length > 0 ? ["### Inside the blend", ...blocks] : [];
}
