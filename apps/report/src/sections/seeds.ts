import type { Results } from "@matinee/eval";
import { type Block, MODEL_COLUMN, table } from "../markdown.ts";
import { counted, listScore, score } from "../wording.ts";

export function seeds({ overSeeds }: Pick<Results, "overSeeds">): Block[] {
  if (!overSeeds) return [];
  const { models } = overSeeds;
  const shown = models.flatMap(({ metrics }) => metrics).filter(({ metric }) => metric === "rmse" || metric === "ndcg");
  const columns = new Map(shown.map((one) => [one.k === undefined ? "RMSE" : `NDCG@${one.k}`, one]));
  return [
    `Over ${counted(overSeeds.seeds.length, "seed")}, the scores have these means and standard deviations. The other figures are of seed ${overSeeds.seeds[0]} alone.`,
    table(models, [
      MODEL_COLUMN,
      ...[...columns].map(([heading, { metric, k }]) => ({
        heading,
        cell: ({ metrics }: (typeof models)[number]): string => {
          const found = metrics.find((other) => other.metric === metric && other.k === k);
          return found ? [found.mean, found.sd].map(k === undefined ? score : listScore).join(" ± ") : "";
        },
      })),
    ]),
  ];
}

export function seedSection(results: Results): Block[] {
  return [results.overSeeds && "### Other seeds", ...seeds(results)];
}
