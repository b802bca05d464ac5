import type { ModelResult, Results } from "@matinee/eval";
import { lines } from "@matinee/viz";
import { isRegularised } from "../capstone.ts";
import { type Block, code, folded, paragraph, table, text } from "../markdown.ts";
import { leaders, list, score, scoreGap } from "../wording.ts";

type Sweep = NonNullable<ModelResult["sweep"]>;

export function regularisation({ models }: Results): Block[] {
  const regularised = models.filter(isRegularised);
  if (regularised.length === 0) return [];
  const swept = regularised.flatMap(({ name, sweep }) => (sweep?.length ? [{ name, sweep }] : []));
  const blocks = ["### Choosing λ", ...regularised.map(describe)];
  if (swept.length === 0) return blocks;

  const lambdas = [...new Set(swept.flatMap(({ sweep }) => sweep.map(({ lambda }) => lambda)))];
  const minima = swept.map(({ sweep }) => minimum(sweep));
  const marks = minima.map(({ lambda, rmse }) => ({ x: lambda, y: rmse }));
  const chosen = list(
    swept.map(({ name }, at) => `λ = ${minima[at].lambda} for ${name}`),
    2,
  );
  return [
    ...blocks,
    {
      file: "lambda.png",
      alt: `Line chart of inner test RMSE against lambda, lowest at ${chosen}.`,
      draw: () =>
        lines(
          swept.map(({ name, sweep }) => ({ name, points: sweep.map(({ lambda, rmse }) => ({ x: lambda, y: rmse })) })),
          {
            title: "RMSE against λ",
            subtitle: `Ringed: the minimum, at ${chosen}`,
            xLabel: "Penalty λ",
            yLabel: "Inner test RMSE",
            marks,
          },
        ),
    },
    folded(
      "Inner test RMSE at each λ",
      table(lambdas, [
        { heading: "λ", cell: String },
        ...swept.map(({ name, sweep }) => ({
          heading: code(name),
          cell: (lambda: number): string =>
            sweep
              .filter((point) => point.lambda === lambda)
              .map(({ rmse }) => score(rmse))
              .join(),
        })),
      ]),
    ),
  ];
}

/** The first of equal minima, as in the capstone. */
function minimum(sweep: Sweep): Sweep[number] {
  return leaders(sweep, ({ rmse }) => -rmse)[0];
}

function describe({ name, sweep, options }: ModelResult): string {
  if (!sweep?.length) return `For ${code(name)}, λ was set to ${text(String(options.lambda))} without a search.`;
  const [first, last, best] = [sweep[0], sweep[sweep.length - 1], minimum(sweep)];
  const range = `from ${first.lambda} to ${last.lambda}`;
  if (sweep.every(({ rmse }) => scoreGap(best.rmse, rmse) === 0)) {
    return `For ${code(name)}, every λ ${range} gives an inner test RMSE of ${score(best.rmse)}, and ${best.lambda} was used.`;
  }
  const gain = scoreGap(best.rmse, first.rmse);
  return paragraph(
    `For ${code(name)}, the best λ ${range} is ${best.lambda}, with an inner test RMSE of ${score(best.rmse)}${gain > 0 ? `, which is ${score(gain)} lower than at ${first.lambda}` : ""}.`,
    best.lambda === 0 && "None of the penalties tried helps on the inner split.",
    best === last && "That is the edge of the search, so a larger λ might do better still.",
  );
}
