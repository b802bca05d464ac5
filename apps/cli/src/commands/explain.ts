import { type Explanation, type Influence, load } from "@matinee/models";
import { Console } from "../output/console.ts";
import { scoreText, table } from "../output/text.ts";
import { type UserFlags, userFrom } from "../user.ts";

interface ExplainFlags extends UserFlags {
  readonly item: string;
  readonly time?: number;
}

export function explain(modelFile: string, flags: ExplainFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const model = await load(modelFile);
    const item = model.findItem(flags.item);
    const explanation = model.explain(await userFrom(model, flags, io), item, flags.time);
    io.result({ user: flags.user, item, ...explanation }, () => describe(explanation));
  });
}

function describe({ score, prediction, parts, influences }: Explanation): string {
  const paragraphs = parts && prediction !== undefined ? [sumOf(parts, prediction)] : [];
  if (score !== undefined) paragraphs.push(`Its score in a list is ${scoreText(score)}.`, behindScore(influences));
  else if (influences.length > 0)
    paragraphs.push(`The ratings that weigh most:\n${influenceTable(influences, signed)}`);
  return paragraphs.join("\n\n") || "Nobody met this item in training, so it has no score.";
}

function sumOf({ mean, movie: item, ...others }: NonNullable<Explanation["parts"]>, prediction: number): string {
  return table("lr", [
    ["mean", mean.toFixed(3)],
    ...Object.entries({ item, ...others }).flatMap(([name, value]) =>
      Math.abs(value) < 1e-9 ? [] : [[name, signed(value)]],
    ),
    ["prediction", prediction.toFixed(3)],
  ]);
}

function behindScore(influences: readonly Influence[]): string {
  if (influences.length === 0) return "Nothing in the history raises it.";
  return `What in the history raises it most:\n${influenceTable(influences, (effect) => `+${scoreText(effect)}`)}`;
}

function influenceTable(influences: readonly Influence[], effectText: (effect: number) => string): string {
  const rated = influences[0].rating !== undefined;
  return table(rated ? "rrl" : "rl", [
    ["Effect", ...(rated ? ["Rating"] : []), "Title"],
    ...influences.map(({ effect, rating, title }) => [effectText(effect), ...(rated ? [String(rating)] : []), title]),
  ]);
}

function signed(value: number): string {
  return `${value < 0 ? "" : "+"}${value.toFixed(3)}`;
}
