import { randomSplit } from "@matinee/split";
import { describe, expect, test } from "vitest";
import { fit, toDataset } from "../src/index.ts";
import { generated, normalSource } from "./data.ts";

const { uniform, normal } = normalSource("difficult");
const skewed = (count) => Math.floor(count * uniform() ** 3);
const leanings = Array.from({ length: 2500 }, normal);
const SETS = {
  "very sparse ratings": () => {
    const user = skewed(2500);
    return { user, item: skewed(6000), rating: leanings[user] + normal() < 0.3 ? 0 : 6 + Math.floor(5 * uniform()) };
  },
  "counts with a Pareto tail": () => ({ user: skewed(300), item: skewed(400), rating: Math.ceil(uniform() ** -0.7) }),
  noise: () => ({ user: skewed(150), item: skewed(150), rating: 1 + Math.floor(5 * uniform()) }),
};

describe.each(Object.entries(SETS))("on %s", (_, rowOf) => {
  const { train, heldOut } = randomSplit(toDataset(Array.from({ length: 8000 }, rowOf), { scale: [0, 1e6] }), {
    holdout: 0.25,
  });
  const squaredErrors = async (spec) =>
    (await fit(train, spec)).predictAll(heldOut).map((value, row) => (value - heldOut.ratings[row]) ** 2);

  test.each([
    { model: "mf" },
    { model: "bayes", effort: "fast" },
    { model: "knn-item" },
    { model: "knn-user" },
    { model: "forest" },
  ])("%j does not lose to the baseline beyond chance", async (spec) => {
    const [own, plain] = [await squaredErrors(spec), await squaredErrors({ model: "baseline" })];
    const losses = own.map((error, row) => error - plain[row]);
    expect(losses.reduce((a, b) => a + b)).toBeLessThanOrEqual(2.5 * Math.hypot(...losses));
  });
});

test("a model that clearly leads the baseline is left alone", async () => {
  const { diagnostics } = await fit(generated().train, { model: "mf" });
  expect(diagnostics.weights).toBeUndefined();
});
