import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { workspace } from "./run.ts";

const { folder, run, json, write } = workspace();

/** Each of 20 users gives as many 2s as 4s, so the constant c has an RMSE of sqrt(1 + (c - 3)²). */
const ratings = (firstItem) =>
  Array.from({ length: 200 }, (_, at) => `u${at % 20},i${firstItem + Math.floor(at / 20)},${at < 100 ? 2 : 4}`);
const data = write("ratings.csv", "user,item,rating", ...ratings(0));
const given = [data, "--validation", write("held.csv", "user,item,rating", ...ratings(10))];
const constant = (file, value, name = "mine") =>
  write(file, `export default { name: ${JSON.stringify(name)}, fit: () => ({ predict: () => ${value} }) };`);
const tunable = write(
  "tunable.mjs",
  "export const space = { level: { low: 6, high: 7 } };",
  'export default ({ level = 9, shift = 0 }) => ({ name: "level", fit: () => ({ predict: () => level + shift, options: { level, junk: [] } }) });',
);

describe("a module", () => {
  test("is scored, compared and reported beside our models", () => {
    const models = ["mean", constant("four.mjs", 4), `./${tunable}:level=5`].flatMap((spec) => ["--model", spec]);
    const results = json("train", ...given, ...models, "--report");
    expect(results.models).toMatchObject([
      { name: "mean", rmse: 1 },
      { name: "mine", model: "module", rmse: Math.SQRT2, interval: { low: expect.closeTo(Math.SQRT2, 9) } },
      { name: "level:level=5", rmse: Math.sqrt(5), options: { level: 5 } },
    ]);
    expect(results.differences[0]).toMatchObject({
      from: "mean",
      to: "mine",
      change: expect.closeTo(Math.SQRT2 - 1, 9),
    });
    expect(readFileSync(join(folder, "results/REPORT.md"), "utf8")).toMatch(/`mine`.*1\.41421/);
  });

  test("imports the library from any folder, and the report sets its effect against its base", () => {
    const weekday = write(
      "weekday.mjs",
      'import { groupedEffects } from "@matinee/models";',
      'export default groupedEffects({ name: "Weekday", effects: [({ time }) => new Date(time * 1000).getUTCDay()] });',
    );
    json("train", "--model", "reg-movie-user", "--model", `./${weekday}`, "--report", "--out", "weekday");
    expect(readFileSync(join(folder, "weekday/REPORT.md"), "utf8")).toContain("(`reg-movie-user` to `Weekday`)");
  });

  test("has its trials reused until its file changes", () => {
    const cv = (value) =>
      json("cv", data, "--model", constant("edited.mjs", value), "--folds", "2", "--out", "cv").models[0];
    const first = cv(4);
    expect(first.rmse).toBeCloseTo(Math.SQRT2, 9);
    expect(cv(4).seconds).toBe(first.seconds);
    expect(cv(5).rmse).toBeCloseTo(Math.sqrt(5), 9);
  });

  test.each([
    ["export default {", /Could not load "bad.mjs" \(SyntaxError/],
    ["export default 3;", /must export default \{ name, fit \}/],
    ["export function fit() {}", /must return an object with predict/],
    ['export function fit() { throw new Error("oops"); }', /"bad.mjs" failed to fit \(Error: oops\)/],
    ["export const fit = () => ({ predict: () => NaN });", /predicted NaN/],
  ])("is refused where it is: %s", (source, message) => {
    const { status, stderr } = run("train", ...given, "--model", write("bad.mjs", source));
    expect([status > 0, stderr]).toEqual([true, expect.stringMatching(message)]);
  });

  test("in examples/ improves on the effects that it adds to", () => {
    const example = fileURLToPath(new URL("../../../examples/own-effect.js", import.meta.url));
    const [before, after] = json("train", "--model", "reg-movie-user", "--model", example, "--out", "example").models;
    expect(after.sweep).toHaveLength(11);
    expect(after.rmse).toBeLessThan(before.rmse);
  });
});

describe("tune", () => {
  const tried = ({ trials }, key) => trials.slice(1).map(({ settings }) => settings[key]);

  test("searches a module's own ranges, or those given, which may cross zero", () => {
    const own = json("tune", ...given, "--model", tunable, "--trials", "4");
    expect(tried(own, "level").filter((level) => level >= 6 && level <= 7)).toHaveLength(3);
    const ranged = json("tune", ...given, "--model", `${tunable}:level=5`, "--range", "shift=-4..1:integer");
    expect(ranged).toMatchObject({ winner: "level:level=5,shift=-2", validation: { rmse: 1 } });
  });

  test("keeps to a narrow range of one of our models", () => {
    const results = json("tune", ...given, "--model", "genre-date", "--range", "lambda=1001..1002", "--trials", "5");
    expect(results.space).toEqual({ lambda: { low: 1001, high: 1002, integer: false } });
    const lambdas = tried(results, "lambda");
    expect(lambdas.filter((lambda) => lambda >= 1001 && lambda <= 1002)).toHaveLength(4);
    expect(lambdas.every(Number.isInteger)).toBe(false);
  });

  test.each([
    ["mf", "factors=9..2", /key=low\.\.high/],
    ["mf", "colour=1..2", /no number "colour"/],
    ["mf", "factors=0..8", /each end/],
    ["mf:factors=8", "factors=2..4", /given twice/],
  ])("refuses %s with %s", (model, range, message) => {
    expect(run("tune", data, "--model", model, "--range", range)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

describe("--format", () => {
  const odd = constant("odd.mjs", 4, "=[a|b]_5%,\\x");
  const lines = (format, command = "train") =>
    run(command, ...given, "--model", odd, "--format", format).stdout.split("\n");

  test("markdown", () => {
    expect(lines("markdown", "tune")[2]).toMatch(/^\| =\\\[a\\\|b\\\]\\_5%,\\\\x \| .* \| 1\.41421 to 1\.41421 \|$/);
  });

  test("csv", () => {
    const [headings, row] = lines("csv");
    expect(headings).toBe("Model,Validation RMSE,95% interval,Seconds");
    expect(row).toContain(`"'=[a|b]_5%,\\x",1.41421,1.41421 to 1.41421,`);
  });

  test("latex", () => {
    const [opening, , headings, , row] = lines("latex");
    expect(opening).toBe(String.raw`\begin{tabular}{lrrr}`);
    expect(headings).toBe(String.raw`Model & Validation RMSE & 95\% interval & Seconds \\`);
    expect(row).toContain(String.raw`={[}a\textbar{}b]\_5\%,\textbackslash{}x & 1.41421 & `);
  });
});
