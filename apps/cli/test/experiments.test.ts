import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { realDataTest, workspace } from "./run.ts";

const { folder, run, json, write } = workspace();
const reportIn = (out) => readFileSync(join(folder, json("report", out).report), "utf8");

test("cv resumes from its finished trials, and the report shows it", () => {
  const first = json("cv", "--model", "baseline", "--folds", "3", "--out", "cv");
  const second = json("cv", "--model", "baseline", "--model", "mf", "--folds", "3", "--out", "cv");
  // Even the seconds are the same, so nothing was run again.
  expect(second.models[0]).toEqual(first.models[0]);
  expect(readdirSync(join(folder, "cv/trials"))).toHaveLength(6);
  expect(reportIn("cv")).toMatch(/better of 2 models is `mf`.*The gain is real/);
});

test("what tune chooses does not depend on the validation ratings", () => {
  const [low, high] = [1, 5].map((rating) => {
    const file = write(`held-${rating}.csv`, `1,1,${rating}`, `2,1,${rating}`);
    return json(
      "tune",
      "--model",
      "baseline:userLambda=9",
      "--trials",
      "4",
      "--validation",
      file,
      "--out",
      `tune-${rating}`,
    );
  });
  expect(low.trials).toEqual(high.trials);
  expect(Object.keys(low.trials[1].settings)).toEqual(["itemLambda"]);
  expect(low.validation.rmse).not.toBe(high.validation.rmse);
  expect(reportIn("tune-1")).toContain("4 settings of `baseline:userLambda=9` met 3 inner splits");
  expect(run("tune", "--model", "mean")).toMatchObject({ status: 2, stderr: expect.stringMatching(/no option left/) });
});

test("the time split scores unknown ids, and the report shows lists, importance and weights", () => {
  const models = ["popular", "ials", "forest:trees=2,depth=4", "blend:models=mf+baseline"].flatMap((spec) => [
    "--model",
    spec,
  ]);
  const { rows, split } = json("train", "--split", "time", ...models, "--out", "all");
  expect(rows.train + rows.validation).toBe(100_004);
  expect(split.unknown).toBeGreaterThan(1000);
  const report = reportIn("all");
  for (const part of ["What the forest looks at", "Inside the blend", "NDCG@10", "that came next after 2015-07-15"])
    expect(report).toContain(part);
});

realDataTest("on ml-1m, the neighbours and the baseline match Surprise, and ials beats popular", () => {
  const rmses = json("train", "ml-1m", "--model", "baseline", "--model", "knn-item", "--model", "knn-user").models.map(
    ({ rmse }) => rmse,
  );
  for (const [at, surprise] of [0.9114, 0.8549, 0.8659].entries()) expect(rmses[at]).toBeLessThan(surprise);
  const [popular, ials] = json("train", "ml-1m", "--model", "popular", "--model", "ials").models;
  expect(ials.ranking.ndcg).toBeGreaterThan(1.5 * popular.ranking.ndcg);
});
