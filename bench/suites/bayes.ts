import { join } from "node:path";
import { sum } from "../../packages/core/src/index.ts";
import type { CvResults } from "../../packages/eval/src/index.ts";
import { editionFolder, freshFolder } from "../inputs.ts";
import { matinee } from "../process.ts";
import { once, train } from "../study.ts";
import { duration, markdownTable, memory } from "../table.ts";

const WITH_SLOW_SPECS = ["100K, `u1`", "1M, by time"];

export async function bayes(specs: readonly string[], slowSpecs: readonly string[] = []): Promise<string> {
  const [small, medium] = ["ml-100k", "ml-1m"].map(editionFolder);
  const users = ["--users", join(medium, "users.dat")];
  const sets = {
    "100K, `u1`": [join(small, "u1.base"), "--validation", join(small, "u1.test"), "--users", join(small, "u.user")],
    "1M": [medium, ...users],
    "1M, by time": [medium, ...users, "--split", "time"],
    "10M": ["ml-10m"],
  };
  const rows = Object.entries(sets).flatMap(([label, data]) =>
    (WITH_SLOW_SPECS.includes(label) ? [...specs, ...slowSpecs] : specs).map((spec) => {
      const run = train(data, spec, once);
      const covered = run.calibration?.find(({ level }) => level === 0.9)?.covered;
      return [
        label,
        `\`${spec}\``,
        run.rmse.toFixed(4),
        duration(run.seconds),
        memory(run),
        covered === undefined ? "" : `${(100 * covered).toFixed(1)}%`,
      ];
    }),
  );
  return markdownTable(["Data", "Model", "RMSE", "Time", "Memory", "Inside the 90% interval"], rows);
}

/** The protocol of the published records. */
export async function tenFolds(): Promise<string> {
  const run = matinee("cv", "ml-10m", "--folds", "10", "--model", "bayes", "--out", freshFolder("ten-folds"), "--json");
  const [{ folds }]: CvResults["models"] = JSON.parse(run.output).models;
  const rmses = folds.map(({ rmse = Number.NaN }) => rmse);
  const figures = [sum(rmses) / rmses.length, Math.min(...rmses), Math.max(...rmses)].map((rmse) => rmse.toFixed(4));
  return markdownTable(
    ["Mean RMSE", "Lowest", "Highest", "Time for each fold"],
    [[...figures, duration(run.seconds / folds.length)]],
  );
}
