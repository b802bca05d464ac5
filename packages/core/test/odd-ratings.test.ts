import { expect, test } from "vitest";
import { findOddRatings, toDataset } from "../src/index.ts";

const steps = (low, high, each, step = 1) =>
  Array.from({ length: (Math.round((high - low) / step) + 1) * each }, (_, at) => low + Math.floor(at / each) * step);
const times = (count, value) => Array(count).fill(value);
const scaleOf = (ratings) => findOddRatings(Float32Array.from(ratings))?.scale;

test.each([
  ["99", [...steps(0.5, 5, 100, 0.5), 99], [0.5, 5]],
  ["one 99 in a long file", [1, 99, ...steps(1, 5, 40_000)], [1, 5]],
  ["55 for 5.5", [...steps(1, 10, 3), 55], [1, 10]],
  ["a rare 9", [...steps(1, 5, 100), 9], [1, 5]],
  ["several strays", [...steps(1, 5, 20), 35, 45, 999, -999], [1, 5]],
  ["99 in a handful", [5, 3, 4, 99], [3, 5]],
  ["99 as most of the rows", [...steps(-10, 10, 1, 0.25), ...times(500, 99)], [-10, 10]],
  ["999 beside percentages", [...steps(1, 100, 3), 999], [1, 100]],
  ["99 beside 0 and 1", [...times(80, 0), ...times(20, 1), 99], [0, 1]],
  ["-1 below 1 to 10", [...steps(1, 10, 3), ...times(9, -1)], [1, 10]],
  ["-1 below 0 to 5", [...steps(0, 5, 3), -1], [0, 5]],
  ["a heap of zeros", [...times(60, 0), 1, 2, ...steps(5, 10, 6)], [1, 10]],
])("finds %s", (_, ratings, scale) => expect(scaleOf(ratings)).toEqual(scale));

test.each([
  ["a long file", steps(1, 5, 40_000)],
  ["thumbs", [...times(5, -1), ...times(500, 1)]],
  ["thumbs with a middle", steps(-1, 1, 50)],
  ["0 to 10", [0, ...steps(1, 10, 100)]],
  ["0 to 10, loved or hated", [...times(150, 0), ...steps(1, 9, 40), ...times(300, 10)]],
  ["-10 to 10", steps(-10, 10, 2, 0.5)],
  ["1 to 100", steps(1, 100, 2)],
  ["one harsh rating", [1, ...steps(9, 10, 200)]],
  ["ones and a few hundreds", [...times(200, 1), ...steps(200, 650, 1, 50)]],
  ["a handful", [0, -10, 100, 0.25]],
  ["a harsh handful", [1, 2, 1, 2, 1, 2, 2, 2, 2, 10]],
  ["counts that are mostly zero", [...times(700, 0), ...times(150, 1), ...times(70, 2), ...steps(3, 5, 20)]],
])("accepts %s", (_, ratings) => expect(scaleOf(ratings)).toBeUndefined());

test("accepts play counts with a Pareto tail", () => {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const samples = [30, 100, 300, 3000].flatMap((length) =>
    [0.7, 1, 1.5, 2.5].flatMap((shape) =>
      Array.from({ length: 25 }, () => Array.from({ length }, () => Math.floor(random() ** (-1 / shape)))),
    ),
  );
  expect(samples.map(scaleOf).filter(Boolean)).toEqual([]);
});

test("rows with a stray are refused, dropped or accepted", () => {
  const rows = [...steps(1, 5, 2), 99].map((rating, item) => ({ user: "a", item, rating }));
  expect(() => toDataset(rows)).toThrow(/Row 10 needs a rating from 1 to 5, but has 99.*--missing 99.*--scale 1\.\.99/);
  expect(toDataset(rows, { missing: 99, scale: [1, 5] }).ratings).toHaveLength(10);
  expect(toDataset(rows, { scale: [1, 99] }).ratings).toHaveLength(11);
});
