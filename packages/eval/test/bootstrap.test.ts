import { expect, test } from "vitest";
import { popularityBreakdown, score, toDataset, UserBootstrap } from "../src/index.ts";

/** Half the users have errors of 0 from a prediction of 0, and half errors of 2. */
const people = (users, each) =>
  toDataset(
    Array.from({ length: users * each }, (_, at) => ({
      user: at % users,
      item: Math.floor(at / users),
      rating: 2 * (at % 2),
    })),
  );

test.each([
  [400, 1],
  [400, 25],
  [10_000, 2],
])("with %i users of %i ratings, the width depends on the users alone", (users, each) => {
  // The mean square is 2 with standard error 2 / sqrt(users), so the RMSE's is 1 / sqrt(2 users).
  const heldOut = people(users, each);
  const { low, high } = new UserBootstrap(heldOut).interval(score({ predict: () => 0 }, heldOut));
  expect((high - low) / ((2 * 1.96) / Math.sqrt(2 * users))).toSatisfy((ratio) => Math.abs(ratio - 1) < 0.1);
  expect(Math.abs((high + low) / 2 - Math.SQRT2)).toBeLessThan(0.015);
});

test("pairing finds a gain far smaller than either interval", () => {
  const heldOut = people(400, 1);
  const bootstrap = new UserBootstrap(heldOut);
  const [worse, better] = [0, 0.001].map((value) => ({
    name: `${value}`,
    ...score({ predict: () => value }, heldOut),
  }));
  const [{ change, low, high }] = bootstrap.differences([worse, better]);
  expect(change).toBeCloseTo(-0.001 / Math.SQRT2, 5);
  expect(low < change && change < high && high < 0).toBe(true);
  expect(bootstrap.difference(worse, worse)).toEqual({ low: 0, high: 0 });
});

test("a handful of users gives no interval, however many rows they have", () => {
  const heldOut = people(6, 500);
  const bootstrap = new UserBootstrap(heldOut);
  const models = [0, 1].map((value) => ({ name: `${value}`, ...score({ predict: () => value }, heldOut) }));
  expect(bootstrap.interval(models[0])).toBeUndefined();
  expect(bootstrap.differences(models)).toEqual([]);
});

test("a band with few users joins its neighbour, and a few unknown users are left out", () => {
  // 20 users have 1 training rating, 20 have 4, two have 64, and three have none.
  const activity = [...Array(20).fill(1), ...Array(20).fill(4), 64, 64, 0, 0, 0];
  const train = toDataset(
    activity.flatMap((length, user) => Array.from({ length }, (_, item) => ({ user, item, rating: 1 }))),
  );
  const heldOut = toDataset(activity.map((length, user) => ({ user, item: "other", rating: length === 1 ? 1 : 2 })));
  expect(popularityBreakdown(train, heldOut)(score({ predict: () => 0 }, heldOut))).toEqual({
    user: [
      { from: 1, to: 1, count: 20, members: 20, rmse: 1 },
      { from: 4, to: 127, count: 22, members: 22, rmse: 2 },
    ],
    item: [],
  });
});
