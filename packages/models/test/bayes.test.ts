import { expect, test } from "vitest";
import { bayes } from "../src/algorithms/bayes/index.ts";
import { forFactors, neighbourTerms } from "../src/algorithms/bayes/neighbours.ts";
import { seriesOf } from "../src/algorithms/bayes/series.ts";
import { queryOf } from "../src/data/query.ts";
import { fit, load } from "../src/index.ts";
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

test("a user's attributes say what their few ratings can't", async () => {
  const { normal, uniform } = normalSource("attributes");
  const users = Array.from({ length: 600 }, (_, id) => ({ id, club: id % 2 ? "odd" : "even" }));
  const truth = (user, item) => 3 + ((user + item) % 2 ? -0.7 : 0.7);
  const rows = users.flatMap(({ id }) =>
    Array.from({ length: id < 100 ? 20 : 1 }, () => Math.floor(20 * uniform())).map((item) => ({
      user: id,
      item,
      rating: truth(id, item) + normal(),
    })),
  );
  const unseen = users.slice(100).map(({ id }) => ({ user: id, item: id % 7 }));
  const errorOf = (model) => rmseOf(unseen, ({ user, item }) => model.predict(user, item) - truth(user, item));
  const [plain, told] = [await fit(rows, OPTIONS), await fit(rows, { ...OPTIONS, users })];
  expect(errorOf(told)).toBeLessThan(0.7 * errorOf(plain));
  // Someone new may be of either club.
  const stranger = { ratings: [{ item: 0, rating: 3 }] };
  expect(Math.abs(told.predict(stranger, 1) - told.predict(stranger, 2))).toBeLessThan(0.3);
});

test("neighbours add the weighted means of their equation", async () => {
  const { train } = generated({ users: 40, items: 30 });
  const rows = train.map((row, at) => ({ ...row, time: 1e9 + 7 * at }));
  const plain = await fit(rows, { ...OPTIONS, neighbours: false });
  const fitted = plain.fitted();
  const byItem = Int32Array.from(plain.itemIds, (id) => id % 2);
  const { ratings } = bayes.open(
    { ...fitted.state, neighbours: neighbourTerms([0.5, 0.25, 0.75], byItem) },
    fitted.corpus,
    fitted.arena,
  );
  const own = rows.filter(({ user }) => user === 0);
  const item = rows.find((row) => !own.some((met) => met.item === row.item)).item;
  const cosines = new Map(
    plain.similar(item, { count: 30, caution: 0 }).map((entry) => [Number(entry.item), Math.max(0, entry.score)]),
  );
  const [time, before] = [1e9 + 30, plain.predict(0, item, 1e9 + 30)];
  const meanOf = (weightOf, errorOf, damping) =>
    own.reduce((total, row) => total + weightOf(row) * errorOf(row), 0) /
    own.reduce((total, row) => total + weightOf(row), damping);
  const alike = meanOf(
    (row) => cosines.get(row.item) ** 8,
    (row) => row.rating - plain.predict(0, row.item, row.time),
    0.3,
  );
  const nearby = meanOf(
    (row) => cosines.get(row.item) ** 3 / (1 + Math.abs(row.time - time) / 20),
    (row) => row.rating - before,
    0.4,
  );
  const series = meanOf(
    (row) => (row.item % 2 === item % 2 ? cosines.get(row.item) ** 2 : 0),
    (row) => row.rating - plain.predict(0, row.item, row.time),
    0.25,
  );
  expect(Math.min(...[alike, nearby, series].map(Math.abs))).toBeGreaterThan(1e-3);
  const found = ratings.predict(queryOf(fitted.corpus, 0), plain.itemIds.indexOf(String(item)), time);
  expect(found).toBeCloseTo(before + 0.5 * alike + 0.25 * nearby + 0.75 * series, 4);
});

test("a series is the items whose titles begin with the same words", () => {
  const titles = [
    ...["Godfather, The (1972)", "The Godfather: Part II (1974)"],
    ...["Star Trek: Generations (1994)", "Star Wars (1977)", "STAR TREK IV (1986)"],
    ...["", "(1995)"],
  ];
  expect([...seriesOf({ items: { titles }, itemCount: 7 })]).toEqual([1, 1, 2, -1, 2, -1, -1]);
  expect([...seriesOf({ items: {}, itemCount: 2 })]).toEqual([-1, -1]);
});

test("four times the usual factors halve the neighbours' weights, where there are ratings enough to learn them", () => {
  const terms = neighbourTerms([0.8, 0.2, 0.4], Int32Array.of(-1));
  expect(forFactors(terms, 30, 1000)).toEqual(terms);
  expect(forFactors(terms, 248, 150)).toEqual(terms);
  expect(forFactors(terms, 248, 1000)).toMatchObject({
    alike: { weight: 0.4, damping: 0.3 / 16 },
    nearby: { weight: 0.2 },
    series: { weight: 0.2 },
  });
});

test("drift adds the terms of its equation", async () => {
  const { train } = generated({ users: 40, items: 30 });
  const plain = await fit(train, { ...OPTIONS, neighbours: false });
  const { state, corpus, arena } = plain.fitted();
  const drift = { weights: [0.1, -0.2, 0.3, 0.15, 0.25], usual: { user: 4, item: 50 } };
  const { ratings } = bayes.open({ ...state, drift }, corpus, arena);
  const all = train.map(({ rating }) => rating);
  const deviation = Math.sqrt(mean(all.map((rating) => (rating - mean(all)) ** 2)));
  const [own, its] = [train.filter(({ user }) => user === 0), train.filter(({ item }) => item === 3)];
  const userMean = own.reduce((total, { rating }) => total + rating, 3 * mean(all)) / (own.length + 3);
  const before = plain.predict(0, 3);
  const expected =
    before +
    deviation * (0.1 - 0.1 * Math.log(own.length / 4) + 0.15 * Math.log(its.length / 50)) +
    0.15 * (userMean - before) +
    0.25 * (plain.predict("nobody", 3) - before);
  expect(ratings.predict(queryOf(corpus, 0), plain.itemIds.indexOf("3"), Number.NaN)).toBeCloseTo(expected, 4);
});

test("a fit for the future learns that ratings fall, and keeps it when saved", async () => {
  const { train, test: unseen } = generated({ users: 600 });
  // Ratings fall by 1 over the span of the training rows.
  const rows = train.map((row, at) => {
    const turn = (at * 7919) % 50;
    return { ...row, rating: row.rating - turn / 50, time: 1e9 + turn * 86_400 };
  });
  const options = { ...OPTIONS, sweeps: 60, neighbours: false, bursts: false };
  const [forFuture, forAny] = [await fit(rows, { ...options, goal: "future" }), await fit(rows, options)];
  const bias = (model) => mean(unseen.map(({ user, item, rating }) => model.predict(user, item) - (rating - 1)));
  expect(bias(forAny)).toEqual(within(0.5, 0.05));
  expect(Math.abs(bias(forFuture))).toBeLessThan(0.25);
  expect(bias(await load(forFuture.toBytes()))).toBe(bias(forFuture));
});
