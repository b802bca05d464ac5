import { toDataset } from "@matinee/core";
import { expect, test } from "vitest";
import { fit } from "../src/index.ts";
import { checkerboard, generated, normalSource, rmseOf } from "./data.ts";

test("learns a taste for genres, and says so", async () => {
  const { train, test: unseen } = checkerboard();
  const data = toDataset(train.map(({ user, item, rating }) => ({ user, item, rating })));
  const catalogue = new Map(data.itemIds.map((id) => [id, { genres: [Number(id.slice(1)) % 2 ? "Odd" : "Even"] }]));
  const model = await fit({ ...data, catalogue }, { model: "forest" });
  expect(rmseOf(unseen, ({ user, item, rating }) => model.predict(user, item) - rating)).toBeLessThan(0.5);
  const { importance } = model.diagnostics;
  expect(importance[0].feature).toMatch(/genre/);
  expect(importance.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 6);
});

test("finds nothing in noise, because no feature holds the rating that it describes", async () => {
  const { normal } = normalSource("noise");
  const { train, test: unseen } = generated({ density: 0.15, shape: normal });
  const model = await fit(train, { model: "forest" });
  const [fromForest, fromMean] = [model.predict.bind(model), () => 0].map((predict) =>
    rmseOf(unseen, ({ user, item, rating }) => predict(user, item) - rating),
  );
  expect(fromForest).toBeLessThan(1.02 * fromMean);
});
