import type { ModelResult, Results } from "@matinee/eval";
import { lines } from "@matinee/viz";
import { charted, contenders } from "../contenders.ts";
import { type Block, code } from "../markdown.ts";
import { count, itemNoun, score } from "../wording.ts";

type Band = ModelResult["byPopularity"]["user"][number];

/** An RMSE over fewer ratings is mostly noise. */
const FEWEST_RATINGS = 50;

export function popularity(results: Results): Block[] {
  const models = charted(contenders(results));
  if (models.length === 0) return [];
  const blocks = [...side(models, "user", "user"), ...side(models, "item", itemNoun(results))];
  const method = `The validation ratings are grouped by how many training ratings their user or ${itemNoun(results)} has, in doubling bands. Bands with fewer than ${FEWEST_RATINGS} validation ratings are left out.`;
  return [
    "### Where the errors are",
    blocks.length > 0 ? method : "Left out, because the validation set is too small to divide.",
    ...blocks,
  ];
}

function side(models: readonly ModelResult[], key: "user" | "item", noun: string): Block[] {
  const bandsOf = ({ byPopularity }: ModelResult): Band[] =>
    byPopularity[key].filter((band) => band.from > 0 && band.count >= FEWEST_RATINGS);
  const bands = bandsOf(models[0]);
  if (bands.length < 2) return [];
  const [least, most] = [bands[0], bands[bands.length - 1]];
  const span = ({ from, to }: Band): string => (from === to ? count(from) : `${count(from)} to ${count(to)}`);
  return [
    `By ${noun}, the RMSE of ${code(models[0].name)} is ${score(least.rmse)} where the training set has ${span(least)} of their ratings, and ${score(most.rmse)} where it has ${span(most)}.`,
    {
      file: `error-by-${key}.png`,
      alt: `Line chart of validation RMSE against the ${noun}'s number of training ratings.`,
      draw: () =>
        lines(
          models.map((model) => ({
            name: model.name,
            points: bandsOf(model).map(({ from, to, rmse }) => ({ x: Math.sqrt(from * to), y: rmse })),
          })),
          {
            title: `Error by ${noun} ${key === "user" ? "activity" : "popularity"}`,
            subtitle: models.length === 1 ? `Model ${models[0].name}` : "Lower is better",
            xLabel: `Training ratings per ${noun}`,
            yLabel: "Validation RMSE",
            logX: true,
          },
        ),
    },
  ];
}
