import fc from "fast-check";
import { expect, test } from "vitest";
import { distributionOf, explore, exploreEvents, overview, toDataset } from "../src/index.ts";

const data = {
  ...toDataset([
    { user: "a", item: "x", rating: 5, time: new Date("2001-01-01T04:59:59Z") },
    { user: "b", item: "x", rating: 4, time: new Date("2000-06-01") },
    { user: "a", item: "y", rating: 2, time: new Date("2001-01-01T05:00:00Z") },
    { user: "c", item: "z", rating: 1 },
  ]),
  catalogue: new Map([
    ["x", { title: "X", year: 1990, genres: ["Drama", "War"] }],
    ["y", { year: 2000, genres: ["Drama"] }],
  ]),
};

test("rating years turn over at UTC-5", () => {
  const { ratingYears, mostRated } = explore(data);
  expect(ratingYears).toEqual([
    { year: 2000, count: 2, mean: 4.5 },
    { year: 2001, count: 1, mean: 2 },
  ]);
  expect(mostRated[0]).toEqual({ year: 2000, title: "X", count: 2, mean: 4.5 });
});

test("genres and ages pool their items' ratings", () => {
  const { genres, ages } = explore(data);
  expect(genres).toEqual({
    combinations: 3,
    unlisted: 1,
    byGenre: [
      { genre: "Drama", count: 3, mean: 11 / 3 },
      { genre: "War", count: 2, mean: 4.5 },
    ],
  });
  expect(ages).toMatchObject({ undated: 1, summary: { median: 30 }, trend: { slope: 0.25, intercept: -3 } });
});

test("parts that the data cannot support are left out", () => {
  const { ratingYears, genres, ages } = explore(toDataset([{ user: 1, item: 1, rating: 3 }]));
  expect([ratingYears, genres, ages]).toEqual([undefined, undefined, undefined]);
});

test("each bin counts the values between its edges", () => {
  const eighths = fc.array(
    fc.integer({ min: -999, max: 999 }).map((whole) => whole / 8),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(eighths, (values) => {
      const { edges, counts } = distributionOf(values).histogram;
      const last = counts.length - 1;
      const within = (bin) => values.filter((x) => x >= edges[bin] && (x < edges[bin + 1] || bin === last)).length;
      expect(counts).toEqual(counts.map((_, bin) => within(bin)));
      expect(counts.reduce((a, b) => a + b)).toBe(values.length);
    }),
    { seed: 1 },
  );
});

test("a rating that was given again counts once, at its latest", () => {
  const again = toDataset([5, 1].map((rating, at) => ({ user: "a", item: "x", rating, time: 20 - at })));
  for (const facts of [overview(again), explore(again)]) expect(facts).toMatchObject({ ratings: 1, mean: 5 });
});

test("a log of events is explored in its own terms", () => {
  const rows = [
    ["a", "x", "2021-01-06", 1, "view"],
    ["a", "x", "2021-01-10", 2, "view"],
    ["a", "x", "2021-01-11", 3, "buy"],
    ["a", "y", "2021-05-03", 4, "view"],
    ["b", "y", "2021-05-04", 10, "view"],
  ].map(([user, item, day, weight, kind]) => ({ user, item, time: new Date(day), weight, kind }));
  const catalogue = new Map([["x", { title: "Tent", genres: [], tags: ["camping"] }]]);
  const facts = exploreEvents({ ...toDataset(rows), catalogue });
  expect(facts).toMatchObject({
    events: 5,
    pairs: 3,
    repeatingUsers: 1,
    longTail: [
      { items: 1, events: 3 },
      { items: 2, events: 5 },
    ],
    mostPopular: [
      { title: "y", users: 2, events: 2 },
      { title: "Tent", users: 1, events: 3 },
    ],
    weights: { median: 3, max: 10, heaviestShare: 0.5 },
    kinds: [
      { label: "view", count: 4 },
      { label: "buy", count: 1 },
    ],
    genres: undefined,
    tags: [{ label: "camping", count: 3 }],
  });
  const { unit, periods } = facts.timeline;
  expect([unit, periods[0].start]).toEqual(["week", Date.UTC(2021, 0, 4) / 1000]);
  expect(periods.map(({ count }) => count)).toEqual([2, 1, ...Array(15).fill(0), 2]);
});

test("a long log is counted by calendar month", () => {
  const days = ["2019-12-31T23:59:59Z", "2020-01-01", "2022-02-28"];
  const { unit, periods } = exploreEvents(
    toDataset(days.map((day) => ({ user: 1, item: 1, time: new Date(day) }))),
  ).timeline;
  expect([unit, ...periods.map(({ count }) => count)]).toEqual(["month", 1, 1, ...Array(24).fill(0), 1]);
});
