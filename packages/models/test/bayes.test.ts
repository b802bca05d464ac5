import { expect, test } from "vitest";
import { fit } from "../src/index.ts";
import { generated, normalSource, rmseOf, stars, within } from "./data.ts";

const OPTIONS = { model: "bayes", factors: 9, sweeps: 150 };
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

test("recovers generated ratings, and each user's noise", async () => {
  const { train, test: unseen, truth } = generated({ noise: (user) => (user % 2 ? 0.4 : 0.25) });
  const model = await fit(train, OPTIONS);
  expect(model.options.likelihood).toBe("normal");
  expect(rmseOf(unseen, ({ user, item }) => model.predict(user, item) - truth(user, item))).toBeLessThan(0.13);
  const intervals = unseen.map((row) => ({ ...row, ...model.interval(row.user, row.item) }));
  expect(mean(intervals.map(({ low, rating, high }) => +(low <= rating && rating <= high)))).toEqual(within(0.9, 0.02));
  const width = (parity) =>
    mean(intervals.filter(({ user }) => user % 2 === parity).map(({ low, high }) => high - low));
  expect(width(1) / width(0)).toBeGreaterThan(1.25);
});

test("learns each user's own steps", async () => {
  // Odd users give only 1 or 5.
  const { train, test: unseen } = generated({
    shape: (value, user) => (user % 2 ? (value > 3 ? 5 : 1) : stars(value)),
  });
  const [ordinal, normal] = await Promise.all(
    ["ordinal", "normal"].map((likelihood) => fit(train, { ...OPTIONS, likelihood })),
  );
  const error = (model) => rmseOf(unseen, ({ user, item, rating }) => model.predict(user, item) - rating);
  expect(error(ordinal)).toBeLessThan(0.95 * error(normal));
});

test("a burst's bias applies near its time and nowhere else", async () => {
  const { normal } = normalSource("moods");
  const moods = Array.from({ length: 300 }, () => [normal(), normal(), normal()]);
  const timeOf = (sitting) => 1e9 + 1e7 * sitting;
  const { train, test: unseen, truth } = generated();
  const timed = train.map((row) => ({
    ...row,
    rating: row.rating + moods[row.user][row.item % 3],
    time: timeOf(row.item % 3),
  }));
  const model = await fit(timed, OPTIONS);
  const error = ({ user, item }) => model.predict(user, item, timeOf(1)) - truth(user, item) - moods[user][1];
  expect(rmseOf(unseen, error)).toBeLessThan(0.3);
  expect(model.predict(0, 0, timeOf(9))).toBe(model.predict(0, 0));
});

test("the ordinal likelihood needs a stepped scale", async () => {
  await expect(fit(generated().train, { ...OPTIONS, likelihood: "ordinal" })).rejects.toThrow(/2 to 21 distinct/);
});
