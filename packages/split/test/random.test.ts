import { toDataset } from "@matinee/core";
import { expect, test } from "vitest";
import { randomSplit } from "../src/index.ts";

const data = toDataset(Array.from({ length: 20 }, (_, at) => ({ user: at % 3, item: at, rating: at })));

test("each row lands on one side, and the seed decides which", () => {
  const { train, heldOut } = randomSplit(data, { seed: 4, holdout: 0.25 });
  expect(heldOut.ratings).toHaveLength(5);
  expect([...train.ratings, ...heldOut.ratings].sort((a, b) => a - b)).toEqual([...data.ratings]);
  expect(randomSplit(data, { seed: 4, holdout: 0.25 }).heldOut).toEqual(heldOut);
  expect(randomSplit(data, { seed: 5, holdout: 0.25 }).heldOut).not.toEqual(heldOut);
});

test("every row is as likely to be held out", () => {
  const held = new Array(20).fill(0);
  for (let seed = 0; seed < 2000; seed++) for (const row of randomSplit(data, { seed }).heldOut.ratings) held[row]++;
  // Binomial(2000, 0.1) has mean 200 and standard deviation 13.4.
  for (const count of held) expect(Math.abs(count - 200)).toBeLessThan(50);
});

test("a fraction outside 0 to 1 is refused", () => {
  expect(() => randomSplit(data, { holdout: 10 })).toThrow(/between 0 and 1/);
});
