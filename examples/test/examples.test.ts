import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const cwd = fileURLToPath(new URL("..", import.meta.url));
const onSample = (example) => ["--import", "tsx", example, "../data/sample"];
const run = (example) => execFileSync(process.execPath, onSample(example), { cwd, encoding: "utf8" });

test("the quick start lists five films that the newcomer should like and has not rated", () => {
  const lines = run("quick-start.ts").trim().split("\n");
  expect(new Set(lines).size).toBe(5);
  for (const line of lines) expect(line).toMatch(/^[45]\.\d\d (?!Toy Story \(1995\))\S/);
});

test("the lists have reasons, keep to their years, and go with the basket", () => {
  const [personal, filtered, basket] = run("lists.ts")
    .trim()
    .split("\n\n")
    .map((part) => part.split("\n").slice(1));
  expect([personal.length, filtered.length, basket.length]).toEqual([5, 5, 5]);
  expect(personal[0]).toContain(", because of ");
  for (const line of filtered) expect(line).toMatch(/\(197\d\)$/);
  expect(basket.join()).toContain("Return of the Jedi");
});

test("mf beats the custom model, on one split and beyond doubt over five folds", () => {
  const output = run("custom-model.ts");
  const figure = (pattern) => Number(output.match(`${pattern} (-?[\\d.]+)`)[1]);
  for (const protocol of ["held out", "5 folds"]) {
    // The sample's standard deviation, which a constant would score, is 1.058.
    expect(figure(`item-means, ${protocol}: RMSE`)).toBeLessThan(1.02);
    expect(figure(`mf, ${protocol}: RMSE`)).toBeLessThan(figure(`item-means, ${protocol}: RMSE`));
  }
  expect(figure("item-means to mf: .* to")).toBeLessThan(0);
});
