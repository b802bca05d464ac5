import { toDataset } from "@matinee/core";
import { expect, test } from "vitest";
import { lastSplit, nextSplit, timeSplit } from "../src/index.ts";

const timed = (...rows) => toDataset(rows.map(([user, time], at) => ({ user, item: at, rating: at, time })));
const data = timed(["a", 5], ["a", 9], ["b", 7], ["a", 9], ["b", 1], ["c", 8], ["a", undefined], ["b", 7], ["a", 2]);

test("time holds out what follows one cut-off, and never divides a tie", () => {
  expect([...timeSplit(data, { holdout: 0.3 }).heldOut.ratings]).toEqual([1, 3, 5]);
  expect([...timeSplit(data, { holdout: 0.5 }).heldOut.ratings]).toEqual([1, 3, 5]);
});

test("last holds out each user's latest, but never their only rating", () => {
  expect([...lastSplit(data).heldOut.ratings]).toEqual([3, 7]);
  expect([...lastSplit(data, { holdout: 0.4 }).heldOut.ratings]).toEqual([1, 2, 3, 7]);
});

test.each([timeSplit, lastSplit])("both need times", (split) => {
  expect(() => split(timed(["a"], ["b"]))).toThrow(/needs times/);
});

test("a last day that is a little more than the share is held out whole", () => {
  const week = timed(...Array.from({ length: 70 }, (_, at) => ["a", Math.floor(at / 10)]));
  expect(timeSplit(week)).toMatchObject({ cutOff: 5, heldOut: { times: new Float64Array(10).fill(6) } });
});

test("a span or a date sets the cut-off", () => {
  const days = timed(...[1, 2, 3, 4, 5].map((day) => ["a", Date.UTC(2011, 10, day) / 1000]));
  const third = Date.UTC(2011, 10, 3) / 1000;
  expect(timeSplit(days, { holdout: "2d" })).toMatchObject({
    cutOff: third,
    heldOut: { ratings: Float32Array.of(3, 4) },
  });
  for (const holdout of ["2011-11-03", new Date(1000 * third)])
    expect(timeSplit(days, { holdout })).toMatchObject({
      cutOff: third,
      heldOut: { ratings: Float32Array.of(2, 3, 4) },
    });
  for (const holdout of ["2011-02-31", "28", "0d", 1])
    expect(() => timeSplit(days, { holdout })).toThrow("holdout must be");
  expect(() => lastSplit(days, { holdout: "2d" })).toThrow("Only the time split");
});

const rated = (...rows) => toDataset(rows.map(([item, rating, time]) => ({ user: "a", item, rating, time })));

test("a rating after the cut-off leaves the earlier one in training, and each side keeps its latest", () => {
  const { train, heldOut } = timeSplit(rated(["x", 1, 1], ["x", 2, 2], ["x", 3, 3], ["x", 4, 4]), { holdout: 0.5 });
  expect([[...train.ratings], [...heldOut.ratings]]).toEqual([[2], [4]]);
});

test("a rating written twice is not on both sides", () => {
  const { train, heldOut } = lastSplit(rated(["x", 1, 1], ["y", 2, 2], ["y", 2, 2]));
  expect([train.itemIds, heldOut.itemIds]).toEqual([["x"], ["y"]]);
});

test("next holds out each user's last row, by time and then by order", () => {
  expect(nextSplit(data)).toMatchObject({ goal: "next", heldOut: { ratings: Float32Array.of(3, 7) } });
  const { train, heldOut } = nextSplit(toDataset(["ax", "by", "ay", "ax"].map(([user, item]) => ({ user, item }))));
  expect([train.users.length, heldOut.userIds, heldOut.itemIds]).toEqual([3, ["a"], ["x"]]);
});
