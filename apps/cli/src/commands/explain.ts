import { type Explanation, load } from "@matinee/models";
import { Console } from "../output/console.ts";
import { table } from "../output/text.ts";
import { type UserFlags, userFrom } from "../user.ts";

interface ExplainFlags extends UserFlags {
  readonly item: string;
}

export function explain(modelFile: string, flags: ExplainFlags): Promise<void> {
  return Console.run(flags, async (io) => {
    const model = await load(modelFile);
    const item = model.findItem(flags.item);
    const explanation = model.explain(await userFrom(model, flags, io), item);
    io.result({ user: flags.user, item, ...explanation }, () => describe(explanation));
  });
}

function describe({ prediction, parts, influences }: Explanation): string {
  const signed = (value: number): string => `${value < 0 ? "" : "+"}${value.toFixed(3)}`;
  const { mean, movie: item, ...others } = parts;
  const sum = table("lr", [
    ["mean", mean.toFixed(3)],
    ...Object.entries({ item, ...others }).flatMap(([name, value]) =>
      Math.abs(value) < 1e-9 ? [] : [[name, signed(value)]],
    ),
    ["prediction", prediction.toFixed(3)],
  ]);
  if (influences.length === 0) return sum;
  const rows = influences.map(({ effect, rating, title }) => [signed(effect), String(rating), title]);
  return `${sum}\n\nThe ratings that weigh most:\n${table("rrl", [["Effect", "Rating", "Title"], ...rows])}`;
}
