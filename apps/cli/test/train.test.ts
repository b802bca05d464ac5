import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./run.ts";

const { folder, run, json, write } = workspace();

test("inspect describes the sample", () => {
  // dslabs::movielens in R.
  const mean = expect.closeTo(3.543608, 6);
  expect(json("inspect")).toMatchObject({ ratings: 100004, users: 671, items: 9066, mean, min: 0.5, max: 5 });
});

test("train --report writes the results and the report", () => {
  const { status, stdout } = run("train", "--model", "capstone", "--report", "--out", "study");
  expect(status).toBe(0);
  const { models } = JSON.parse(readFileSync(join(folder, "study/results.json"), "utf8"));
  expect(models).toHaveLength(7);
  const report = readFileSync(join(folder, "study/REPORT.md"), "utf8");
  expect(readFileSync(join(folder, "study/REPORT.html"), "utf8")).toContain("<msqrt>");
  for (const text of [stdout, report]) expect(text).toContain(models[6].rmse.toFixed(5));
  const figures = [...report.matchAll(/\]\(([^)]+\.png)\)/g)];
  expect(figures.length).toBeGreaterThan(10);
  for (const [, path] of figures) expect(existsSync(join(folder, "study", path))).toBe(true);
});

test("--validation trains on all of the data, and scores unknown ids with the fallback", () => {
  const data = write("train.csv", "a,x,5", "a,y,3", "b,x,4", "b,y,0");
  const validation = write("validation.csv", "stranger,x,4.5", "a,novelty,1");
  const { rows, split, models } = json("train", data, "--validation", validation, "--model", "movie-user");
  expect(rows).toMatchObject({ train: 4, validation: 2 });
  expect(split.unknown).toBe(2);
  // The mean is 3, x adds 1.5 and a adds 1, so the errors are 0 and 3.
  expect(models[0].rmse).toBeCloseTo(Math.sqrt(4.5), 12);
});

test.each([
  [["missing.csv"], 1, /missing.csv does not exist/],
  [["bad.csv"], 1, /bad.csv, line 2, column 3: .*4.5x/],
  [["tiny.csv"], 1, /too few ratings/],
  [["--model", "svd"], 2, /no model "svd"/],
  [["--model", "reg-movie-user:lamda=3"], 2, /no option "lamda". It takes lambda/],
  [["--model", "reg-movie-user:lambda=-1"], 2, /lambda must be a number from 0/],
  [["--seed", "1.5"], 2, /whole number/],
  [["--threads", "0"], 2, /threads must be/],
  [["--splat"], 2, /unknown option/],
])("train %j fails briefly and leaves earlier results alone", (args, status, message) => {
  write("bad.csv", "1,1,4", "1,2,4.5x");
  write("tiny.csv", "1,1,4", "2,2,3");
  const results = join(folder, "results/results.json");
  if (!existsSync(results)) run("train", "--model", "mean");
  const before = readFileSync(results, "utf8");
  const failure = run("train", ...args);
  expect(failure).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(message) });
  expect(failure.stderr).not.toMatch(/^\s+at /m);
  expect(readFileSync(results, "utf8")).toBe(before);
});

test("a terminal escape in an error stays text", () => {
  expect(run("train", "--model", "\u001b[2J").stderr).toContain("\\u001b[2J");
});

test("models lists each option", () => {
  expect(json("models").find(({ name }) => name === "reg-movie-user").options.lambda).toMatchObject({ min: 0 });
});
