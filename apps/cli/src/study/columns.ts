// The tables that train and cv print. A column that no model has a value for is left out.

import type { Ranking, Scores } from "@matinee/eval";
import type { TableFormat } from "../flags/study.ts";
import { formatTable } from "../output/formats.ts";
import { span } from "../output/text.ts";

export type Column<Model> = readonly [heading: string, cell: (model: Model) => string | undefined];

export function scoreTable<Model extends { name: string }>(
  format: TableFormat,
  models: readonly Model[],
  columns: readonly Column<Model>[],
): string {
  const shown = columns.filter(([, cell]) => models.some(cell));
  return formatTable(format, "l".padEnd(1 + shown.length, "r"), [
    ["Model", ...shown.map(([heading]) => heading)],
    ...models.map((model) => [model.name, ...shown.map(([, cell]) => cell(model) ?? "")]),
  ]);
}

export function rmseColumns(heading: string): Column<Scores>[] {
  return [
    [heading, ({ rmse }) => rmse?.toFixed(5)],
    ["95% interval", ({ interval }) => interval && span(interval)],
  ];
}

/**
 * NDCG at each length. Where lists are all there is to go by, recall too, and more on the first length: known
 * and new users apart, if there are enough of each.
 */
export function listColumns(models: readonly Scores[]): Column<Scores>[] {
  const listsLead = models.every(({ rmse }) => rmse === undefined);
  return (models.find(({ rankings }) => rankings)?.rankings ?? []).flatMap(({ k, known, new: newcomers }, at) => {
    const column = (heading: string, cell: (ranking: Ranking) => string | undefined): Column<Scores> => [
      heading,
      ({ rankings }) => rankings && cell(rankings[at]),
    ];
    const ndcg = column(`NDCG@${k}`, ({ ndcg }) => ndcg.toFixed(4));
    if (!listsLead) return [ndcg];
    const recall = column(`Recall@${k}`, ({ recall }) => recall.toFixed(4));
    if (at > 0) return [ndcg, recall];
    const apart = [
      column("Known users", ({ known }) => known?.ndcg.toFixed(4)),
      column("New users", (ranking) => ranking.new?.ndcg.toFixed(4)),
    ];
    const interval = column("95% interval", ({ intervals }) => intervals?.ndcg && span(intervals.ndcg, 4));
    return [ndcg, interval, ...(known?.intervals && newcomers?.intervals ? apart : []), recall];
  });
}

export const SECONDS: Column<Scores & { external?: object }> = [
  "Seconds",
  ({ seconds, external }) => (external ? undefined : seconds.toFixed(2)),
];
