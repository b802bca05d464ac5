import type { CvResults } from "@matinee/eval";
import { type Block, code, paragraph, table, text } from "../markdown.ts";
import { differenceOf, span, verdictOn } from "../significance.ts";
import { counted, score } from "../wording.ts";

export function crossValidation({ data, seed, models, differences }: CvResults): Block[] {
  const ranked = models.toSorted((a, b) => a.rmse - b.rmse);
  const [best, next] = ranked;
  const k = best.folds[0].ranking?.k;
  return [
    "## Cross-validation",
    paragraph(
      `Over ${best.folds.length} folds of ${text(data.name)} (${counted(data.ratings, "rating")}, seed ${seed}), ${code(best.name)} has ${next ? "the lowest" : "an"} RMSE${next ? "," : " of"} ${score(best.rmse)}.`,
      next && `Next is ${code(next.name)}, at ${score(next.rmse)}.`,
      next && verdictOn(differenceOf(differences, next.name, best.name)),
    ),
    table(ranked, [
      { heading: "Model", left: true, cell: ({ name }) => code(name) },
      { heading: "RMSE", cell: ({ rmse }) => score(rmse) },
      { heading: "95% interval", cell: ({ interval }) => span(interval) },
      {
        heading: "Range over folds",
        cell: ({ folds }) =>
          span({ low: Math.min(...folds.map(({ rmse }) => rmse)), high: Math.max(...folds.map(({ rmse }) => rmse)) }),
      },
      { heading: "MAE", cell: ({ mae }) => score(mae) },
      k !== undefined && {
        heading: `Mean NDCG@${k}`,
        cell: ({ folds }) =>
          (folds.reduce((total, { ranking }) => total + (ranking?.ndcg ?? 0), 0) / folds.length).toFixed(4),
      },
      { heading: "Seconds", cell: ({ seconds }) => seconds.toFixed(2) },
    ]),
  ];
}
