import type { Band, ModelResult, Results } from "@matinee/eval";
import { lines } from "@matinee/viz";
import { charted, contenders } from "../contenders.ts";
import { type Block, code } from "../markdown.ts";
import { count, itemNoun, score } from "../wording.ts";

/** An RMSE over fewer ratings is mostly noise, and one over fewer users or items describes just those. */
const FEWEST_RATINGS = 50;
const FEWEST_MEMBERS = 15;

export function popularity(results: Results): Block[] {
  const models = charted(contenders(results));
  if (models.length === 0) return [];
  const item = itemNoun(results);
  const heldOut = results.rows.validation / results.rows.train;
  const blocks = [...side(models, "user", "user", heldOut), ...side(models, "item", item, heldOut)];
  const method = `The validation ratings are grouped by how many training ratings their user or ${item} has, in doubling bands, the thin ones merged. A band needs ${FEWEST_RATINGS} validation ratings, and ${FEWEST_MEMBERS} users or ${item}s, to be shown.`;
  return [
    "### Where the errors are",
    blocks.length > 0 ? method : "Left out, because the validation set is too small to divide.",
    ...blocks,
  ];
}

/** Where a band's members were not counted, each is taken to have `heldOut` validation ratings per training rating. */
function isSound({ from, to, count, members }: Band, heldOut: number): boolean {
  return from > 0 && count >= FEWEST_RATINGS && (members ?? count / (to * heldOut)) >= FEWEST_MEMBERS;
}

function side(models: readonly ModelResult[], key: "user" | "item", noun: string, heldOut: number): Block[] {
  const bandsOf = ({ byPopularity }: ModelResult): Band[] =>
    byPopularity?.[key].filter((band) => isSound(band, heldOut)) ?? [];
  const bands = bandsOf(models[0]);
  if (bands.length < 2) return [];
  const [least, most] = [bands[0], bands[bands.length - 1]];
  const span = ({ from, to }: Band): string => (from === to ? count(from) : `${count(from)} to ${count(to)}`);
  return [
    `The RMSE of ${code(models[0].name)} is ${score(least.rmse)} for ${noun}s with ${span(least)} training rating${least.to === 1 ? "" : "s"}, and ${score(most.rmse)} for those with ${span(most)}.`,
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
