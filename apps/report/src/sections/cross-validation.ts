import { sum } from "@matinee/core";
import type { CvResults } from "@matinee/eval";
import { type Contest, listContest, rmseContest } from "../contest.ts";
import { type Block, code, MODEL_COLUMN, paragraph, table, text } from "../markdown.ts";
import { headline, runnerUp, span } from "../verdicts.ts";
import { counted, dataSize, list, listScore, optionally, score } from "../wording.ts";
import { cautionRule, listTables } from "./lists.ts";
import { seeds } from "./seeds.ts";

export function crossValidation(cv: CvResults): Block[] {
  const { data, seed, models, lists } = cv;
  const [byRmse, byNdcg] = [rmseContest(cv), listContest(cv)];
  const outcome = (contest: Contest): string => paragraph(headline(contest, "cross-validated"), runnerUp(contest));
  return [
    "## Cross-validation",
    `These scores are over ${counted(models[0].folds.length, "fold")} of ${text(data.name)} (${dataSize(data)}, seed ${seed}).`,
    cv.window !== undefined && `Each is a window of time (${text(cv.window)}), and only what came before it trains.`,
    cv.foldFiles && `They were given as files: ${list(cv.foldFiles.map(code))}.`,
    data.minCount !== undefined && `Only the ${data.minCount}-core was kept.`,
    ...(byRmse.entries.length > 0 ? [outcome(byRmse), errorTable(cv)] : []),
    ...(byNdcg.entries.length > 0 ? [outcome(byNdcg), ...listTables(cv)] : []),
    lists && byRmse.entries.length > 0 && cautionRule(lists.caution, "item"),
    ...seeds(cv),
  ];
}

function errorTable({ models }: CvResults): string {
  const rows = models.flatMap(({ rmse, ...rest }) => (rmse === undefined ? [] : { rmse, ...rest }));
  // Where the folds' lists were not pooled, the mean over the folds is all that there is.
  const k = rows[0].ranking ? undefined : rows[0].folds[0].ranking?.k;
  return table(
    rows.sort((a, b) => a.rmse - b.rmse),
    [
      MODEL_COLUMN,
      { heading: "RMSE", cell: ({ rmse }) => score(rmse) },
      rows.some(({ interval }) => interval) && { heading: "95% interval", cell: ({ interval }) => span(interval) },
      {
        heading: "Range over folds",
        cell: ({ folds }) => {
          const values = folds.flatMap(({ rmse }) => rmse ?? []);
          return span({ low: Math.min(...values), high: Math.max(...values) });
        },
      },
      { heading: "MAE", cell: ({ mae }) => optionally(mae, score) },
      k !== undefined && {
        heading: `Mean NDCG@${k}`,
        cell: ({ folds }) => listScore(sum(folds.map(({ ranking }) => ranking?.ndcg ?? 0)) / folds.length),
      },
      { heading: "Seconds", cell: ({ seconds }) => seconds.toFixed(2) },
    ],
  );
}
