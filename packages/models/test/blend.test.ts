import { expect, test } from "vitest";
import { fitWeights } from "../src/algorithms/blend/weights.ts";
import { fit, parseSpec } from "../src/index.ts";
import { generated, normalSource, within } from "./data.ts";

test("recovers known weights", () => {
  const { normal } = normalSource("weights");
  const [a, b] = [0, 1].map(() => Float64Array.from({ length: 20_000 }, () => 3 + normal()));
  const found = fitWeights(
    [a, b],
    Float32Array.from(a, (x, row) => 0.5 + 0.9 * x - 0.2 * b[row]),
    { mean: 2.6, unit: 1 },
  );
  expect([found.intercept, ...found.weights]).toEqual([0.5, 0.9, -0.2].map((x) => expect.closeTo(x, 2)));
});

test("leans on the member that predicts well", async () => {
  const model = await fit(generated().train, parseSpec("blend:models=movie+mf(factors=4,epochs=60)"));
  const [weak, strong] = model.diagnostics.weights;
  expect(strong).toEqual({ model: "mf(factors=4,epochs=60)", weight: within(1.05, 0.15) });
  expect(Math.abs(weak.weight)).toBeLessThan(0.2);
});

test.each([
  ["mf+svd", /no model "svd"/],
  ["mf+ials", /cannot be a member/],
  ["mf(colour=1)", /no option "colour"/],
])("refuses %s", (models, message) => {
  expect(() => parseSpec(`blend:models=${models}`)).toThrow(message);
});
