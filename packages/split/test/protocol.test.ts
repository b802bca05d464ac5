import { toDataset } from "@matinee/core";
import { expect, test } from "vitest";
import { foldsOf, kCore } from "../src/index.ts";

const log = (text) => toDataset(text.split(" ").map(([user, item], time) => ({ user, item, time: 86_400 * time })));
const pairsOf = ({ users, items, userIds, itemIds }) =>
  Array.from(users, (user, row) => userIds[user] + itemIds[items[row]]).join(" ");
const sides = (folds) => folds.map((fold) => [pairsOf(fold().train), pairsOf(fold().heldOut)]);

test("the k-core is peeled until it holds, and a repeat counts once", () => {
  // 4 goes, then d, then 3, then c. e has met one item twice.
  const data = log("a1 a2 b1 b2 c2 c3 d3 d4 e1 e1 a1");
  expect(pairsOf(kCore(data, 2))).toBe("a1 a2 b1 b2 a1");
  expect(() => kCore(data, 3)).toThrow("No rows are left");
});

test("a window trains on its past alone", () => {
  const data = log("a1 a2 b1 b2 c1 c2 d1 d2");
  for (const window of ["2d", 0.25]) {
    const folds = foldsOf(data, { folds: 2, window });
    expect(sides(folds)).toEqual([
      ["a1 a2 b1 b2", "c1 c2"],
      ["a1 a2 b1 b2 c1 c2", "d1 d2"],
    ]);
    expect(folds.map((fold) => fold().cutOff / 86_400)).toEqual([3, 5]);
    expect(() => foldsOf(data, { folds: 4, window })).toThrow("nothing to train on");
  }
  expect(() => foldsOf(data, { window: "1h" })).toThrow("Window 1 of 5 holds no rows");
});

test("a given fold holds out every row of its pairs, and must be part of the data", () => {
  const data = log("a1 a2 b1 a1");
  expect(sides(foldsOf(data, { folds: [log("a1"), log("b1 a2")] }))).toEqual([
    ["a2 b1", "a1 a1"],
    ["a1 a1", "a2 b1"],
  ]);
  expect(foldsOf(data, { folds: [log("a1 b2")] })[0]).toThrow("lacks 1 of the 2 rows of fold 1");
});
