import { expect, test } from "vitest";
import { countUnknown, score, toDataset } from "../src/index.ts";

const heldOut = toDataset([
  { user: "a", item: "x", rating: 1, time: 50 },
  { user: "b", item: "x", rating: 4 },
  { user: "a", item: "y", rating: 5 },
]);

test("scores any object that can predict", () => {
  // The errors are 2, -1 and -2.
  expect(score({ predict: () => 3 }, heldOut)).toMatchObject({ rmse: Math.sqrt(3), mae: 5 / 3 });
});

test("a predictor is given ids and times, never ratings", () => {
  const calls = [];
  score({ predict: (...call) => calls.push(call) }, heldOut);
  expect(calls).toEqual([
    ["a", "x", 50],
    ["b", "x", undefined],
    ["a", "y", undefined],
  ]);
  score({ predictAll: (pairs) => [calls.push(pairs), 0, 0] }, heldOut);
  expect(calls[3]).not.toHaveProperty("ratings");
});

test("a prediction that is not a number is an error", () => {
  expect(() => score({ predict: () => Number.NaN }, heldOut)).toThrow('NaN for user "a" and item "x"');
});

test("counts rows with an unknown user or item", () => {
  expect(countUnknown(toDataset([{ user: "a", item: "x", rating: 1 }]), heldOut)).toBe(2);
});
