import { toDataset } from "@matinee/core";
import { expect, test } from "vitest";
import { harvardxSplit, kFold, randomSplit } from "../src/index.ts";

const data = toDataset(Array.from({ length: 11 }, (_, at) => ({ user: at % 3, item: at, rating: at })));
const sorted = (values) => [...values].sort((a, b) => a - b);

test("every row is held out once, and trains otherwise", () => {
  const splits = kFold(data, { folds: 3, seed: 2 }).map((make) => make());
  expect(splits.map(({ heldOut }) => heldOut.ratings.length)).toEqual([4, 4, 3]);
  expect(sorted(splits.flatMap(({ heldOut }) => [...heldOut.ratings]))).toEqual([...data.ratings]);
  for (const { train, heldOut } of splits)
    expect(sorted([...train.ratings, ...heldOut.ratings])).toEqual([...data.ratings]);
});

test.each([1, 12, 2.5])("%f folds are refused", (folds) => {
  expect(() => kFold(data, { folds })).toThrow(/folds must be/);
});

const pairsIn = ({ users, items, userIds, itemIds }) =>
  Array.from(users, (user, row) => `${userIds[user]} ${itemIds[items[row]]}`);
const thrice = Array.from({ length: 180 }, (_, at) => ({ user: at % 6, item: Math.floor(at / 6) % 10 }));
const firstFold = (data) => kFold(data)[0]();

test.each([
  [randomSplit, {}, 18],
  [firstFold, {}, 36],
  [harvardxSplit, { rating: 1 }, 18],
])("%o keeps a pair's events together, and loses none", (split, values, rows) => {
  const { train, heldOut } = split(toDataset(thrice.map((row) => ({ ...row, ...values }))));
  expect([train.users.length, heldOut.users.length]).toEqual([180 - rows, rows]);
  expect(pairsIn(heldOut).filter((pair) => pairsIn(train).includes(pair))).toEqual([]);
});

test.each([randomSplit, firstFold, harvardxSplit])("%o draws from the latest rating of each pair", (split) => {
  const rows = thrice.map((row, at) => ({ ...row, rating: 1 + (at % 7) }));
  const [repeated, latest] = [rows, rows.slice(120)].map((given) => split(toDataset(given)).heldOut);
  expect([pairsIn(repeated), repeated.ratings]).toEqual([pairsIn(latest), latest.ratings]);
});

test("harvardx needs ratings", () => {
  expect(() => harvardxSplit(toDataset(thrice))).toThrow("needs ratings");
});
