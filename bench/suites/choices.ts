import { join } from "node:path";
import type { ModelResult } from "../../packages/eval/src/index.ts";
import { WORK } from "../inputs.ts";
import { matinee } from "../process.ts";
import { duration, markdownTable } from "../table.ts";

const SPECS = [
  "reg-movie-user-age",
  "baseline",
  "forest",
  "knn-user",
  "knn-item",
  "mf",
  "bayes",
  "blend",
  "popular",
  "ials",
  "auto",
];

/** The "Which model?" table. */
export async function choices(): Promise<string> {
  const [random, future] = ["harvardx", "time"].map((split): ModelResult[] => {
    const models = SPECS.flatMap((spec) => ["--model", spec]);
    return JSON.parse(
      matinee("train", "ml-1m", ...models, "--split", split, "--out", join(WORK, split), "--json").output,
    ).models;
  });
  const scores = ({ rmse, ranking }: ModelResult): string[] => [rmse?.toFixed(4) ?? "", ranking?.ndcg.toFixed(3) ?? ""];
  return markdownTable(
    ["Model", "RMSE, random", "NDCG@10, random", "RMSE, `time`", "NDCG@10, `time`", "Fit and predict"],
    SPECS.map((spec, at) => [
      `\`${spec}\``,
      ...scores(random[at]),
      ...scores(future[at]),
      duration(random[at].seconds),
    ]),
  );
}
