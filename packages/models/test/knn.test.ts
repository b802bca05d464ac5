import { describe, expect, test } from "vitest";
import { fit } from "../src/index.ts";
import { generated } from "./data.ts";

const { train, test: unseen } = generated({ users: 23, items: 17, density: 0.6 });
const sum = (values) => values.reduce((a, b) => a + b, 0);
const baseline = await fit(train, { model: "baseline" });
const plain = ({ user, item }) => {
  const { parts } = baseline.explain(user, item);
  return parts.mean + parts.user + parts.movie;
};

describe.each([
  ["item", "user"],
  ["user", "item"],
])("knn-%s", (side, across) => {
  const rowOf = (id) => train.filter((rating) => rating[side] === id);
  const centres = {
    baseline: plain,
    cosine: () => 0,
    pearson: (one) => sum(rowOf(one[side]).map(({ rating }) => rating)) / rowOf(one[side]).length,
  };

  test.each(Object.keys(centres))("with %s similarity agrees with a direct computation", async (similarity) => {
    const model = await fit(train, { model: `knn-${side}`, similarity, neighbours: 3, shrinkage: 4, damping: 0.05 });
    const weightOf = (a, b) => {
      const pairs = rowOf(a).flatMap((x) =>
        rowOf(b)
          .filter((y) => y[across] === x[across])
          .map((y) => [x, y].map((one) => one.rating - centres[similarity](one))),
      );
      const cosine =
        sum(pairs.map(([x, y]) => x * y)) /
        Math.sqrt(sum(pairs.map(([x]) => x * x)) * sum(pairs.map(([, y]) => y * y)));
      return cosine > 0 ? ((cosine * pairs.length) / (pairs.length + 4)) ** 2 : 0;
    };
    for (const pair of unseen.slice(0, 25)) {
      const votes = train
        .filter((other) => other[across] === pair[across])
        .map((other) => ({ weight: weightOf(pair[side], other[side]), residual: other.rating - plain(other) }))
        .sort((a, b) => b.weight - a.weight)
        .slice(0, 3);
      const expected =
        plain(pair) +
        sum(votes.map(({ weight, residual }) => weight * residual)) / (0.05 + sum(votes.map(({ weight }) => weight)));
      const { prediction, parts } = model.explain(pair.user, pair.item);
      expect(prediction - parts.clipping).toBeCloseTo(expected, 4);
    }
  });
});

test("keeping fewer candidates keeps the most similar", async () => {
  const [all, few] = await Promise.all([17, 3].map((candidates) => fit(train, { model: "knn-item", candidates })));
  expect(few.similar(0, { count: 3, caution: 0 })).toEqual(all.similar(0, { count: 3, caution: 0 }));
});

test("a user who has rated everything adds pairs in proportion to the data, not to their ratings squared", async () => {
  // Only this user links any two items, so each similarity above 0 is a pair that was compared.
  const items = 1500;
  const rows = Array.from({ length: items }, (_, item) => ({ user: "heavy", item, rating: 1 + (item % 5) }));
  const model = await fit(rows, { model: "knn-item", damping: 0, similarity: "cosine", candidates: items });
  for (const item of [0, 700, 1499]) {
    const compared = model.similar(item, { count: items, caution: 0 }).filter(({ score }) => score > 0);
    // The cap is 144 pairs for each rating, and an item may be among its own.
    expect(compared.length).toBeOneOf([143, 144]);
  }
});

test("items with one rating each keep ten neighbours, and not all their rater's other items", async () => {
  const rows = Array.from({ length: 6000 }, (_, item) => ({ user: item % 12, item, rating: 1 + (item % 5) }));
  const model = await fit(rows, { model: "knn-item", similarity: "cosine" });
  expect(model.similar(0, { count: 99, caution: 0 }).filter(({ score }) => score > 0)).toHaveLength(10);
  expect(model.toBytes().length).toBeLessThan(6000 * (10 * 8 + 50));
});
