import type { Results } from "@matinee/eval";
import { lines } from "@matinee/viz";
import { charted, contenders } from "../contenders.ts";
import { type Block, code, paragraph } from "../markdown.ts";
import { counted, score } from "../wording.ts";

export function learning(results: Results): Block[] {
  const models = charted(contenders(results).filter(({ curve }) => curve?.length));
  if (models.length === 0) return [];
  const series = models.map(({ name, curve = [] }) => ({ name, points: curve.map((y, at) => ({ x: at + 1, y })) }));
  return [
    "### Learning curves",
    paragraph(
      "No model sees the validation set while it learns, so these curves follow the training error.",
      ...models.map(({ name, rmse, curve = [] }) => {
        const last = curve[curve.length - 1];
        return `Over ${counted(curve.length, "round")}, that of ${code(name)} goes from ${score(curve[0])} to ${score(last)}, against ${score(rmse)} on the validation set.`;
      }),
      models.some(({ model }) => model === "bayes") &&
        "For `bayes` this is the error of one draw at a time, on a sample of the ratings; its predictions average the draws.",
    ),
    {
      file: "learning-curves.png",
      alt: `Line chart of training RMSE by round for ${models.map(({ name }) => name).join(", ")}.`,
      draw: () =>
        lines(series, {
          title: "Training error as the models learn",
          subtitle: models.length === 1 ? `Model ${models[0].name}` : "A round is one pass over the training ratings",
          xLabel: "Epoch or sweep",
          yLabel: "Training RMSE",
          logX: true,
        }),
    },
  ];
}
