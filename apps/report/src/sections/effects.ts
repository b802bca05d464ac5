import type { ModelResult } from "@matinee/eval";
import { histogram } from "@matinee/viz";
import { isRegularised } from "../capstone.ts";
import { type Block, code, type Figure, paragraph, table } from "../markdown.ts";
import type { RatingStudy } from "../study.ts";
import { amount, capital, itemNoun, leaders, list, score } from "../wording.ts";

/** `noun` is what the report calls the effect's groups. */
type Effect = NonNullable<ModelResult["effects"]>[number] & { readonly noun: string };

export function effects(results: RatingStudy): Block[] {
  const fullest = leaders(results.models, ({ effects }) => effects?.length ?? 0);
  // Shrinkage would hide how widely the raw effects spread.
  const model = fullest.find((candidate) => !isRegularised(candidate)) ?? fullest[0];
  const rows = (model.effects ?? [])
    .filter(({ effect }) => effect !== "age" || results.exploration.ages)
    .map((row) => ({ ...row, noun: row.effect === "movie" ? itemNoun(results) : wordsIn(row.effect) }));
  if (rows.length === 0) return [];
  return [
    "### The fitted effects",
    paragraph(
      `The model ${code(model.name)} fits one value per ${list(rows.map(({ noun }) => noun))}, in rating points.`,
      widest(rows),
    ),
    table(rows, [
      { heading: "Effect", left: true, cell: ({ noun }) => capital(noun) },
      { heading: "Minimum", cell: ({ min }) => score(min) },
      { heading: "Lower quartile", cell: ({ lowerQuartile }) => score(lowerQuartile) },
      { heading: "Median", cell: ({ median }) => score(median) },
      { heading: "Upper quartile", cell: ({ upperQuartile }) => score(upperQuartile) },
      { heading: "Maximum", cell: ({ max }) => score(max) },
    ]),
    ...rows.map((row) =>
      row.min === row.max ? `Every ${row.noun} effect is ${amount(row.min)}.` : chart(row, model.name),
    ),
  ];
}

/** A user's own model names its effects, and a name goes into sentences and into a file's name. */
function wordsIn(name: string): string {
  return (
    name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(" ")
      .slice(0, 40) ?? "unnamed"
  );
}

function widest(rows: readonly Effect[]): string | false {
  const spread = ({ lowerQuartile, upperQuartile }: Effect): number => Number(score(upperQuartile - lowerQuartile));
  const [wide, narrow] = [leaders(rows, spread), leaders(rows, (row) => -spread(row))];
  const nouns = (group: readonly Effect[]): string => list(group.map(({ noun }) => noun));
  return (
    wide.length < rows.length &&
    `By interquartile range, the ${nouns(wide)} effects vary most (${amount(spread(wide[0]))}) and the ${nouns(narrow)} effects least (${amount(spread(narrow[0]))}).`
  );
}

function chart(effect: Effect, model: string): Figure {
  const { noun, min, max } = effect;
  return {
    file: `${noun.replaceAll(" ", "-")}-effects.png`,
    alt: `Histogram of the ${noun} effects, which run from ${amount(min)} to ${amount(max)}.`,
    draw: () =>
      histogram(effect.histogram, {
        title: `Distribution of ${noun} effects`,
        subtitle: `Model ${model}`,
        xLabel: "Effect (rating points)",
        yLabel: `${capital(noun)}s`,
      }),
  };
}
