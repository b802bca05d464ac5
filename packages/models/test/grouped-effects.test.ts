import { describe, expect, test } from "vitest";
import { fit, groupedEffects, load, TrainingSet, toDataset } from "../src/index.ts";
import { generated, refusal, rmseOf, stars } from "./data.ts";

const at = (text) => Date.parse(`${text}Z`) / 1000;
const WEEK = 7 * 86_400;
const MONDAY = at("2024-01-01T00:00:00");
const rows = [
  { user: "a", item: "x", rating: 5, time: MONDAY },
  { user: "a", item: "y", rating: 3, time: at("2024-01-08T00:00:00") },
  { user: "b", item: "x", rating: 4, time: at("2024-01-10T12:00:00") },
  { user: "b", item: "z", rating: 0, time: at("2024-01-07T23:59:59") },
];
const items = [
  { id: "x", genres: ["Comedy", "Drama"] },
  { id: "y", genres: ["Drama", "Comedy"] },
];
const weekOf = ({ time }) => Math.floor((time - MONDAY) / WEEK);
const genresOf = ({ itemInfo }) => itemInfo?.genres.toSorted().join();

// With lambda 1 and a mean of 3, the residuals are, row by row:
//   2, 0, 1, -3              so x = 3/3, y = 0/2 and z = -3/2
//   1, 0, 0, -3/2            so a = 1/3 and b = -1/2
//   2/3, -1/3, 1/2, -1       so the genres of x and y have (5/6) / 4
//   11/24, -13/24, 7/24, -1  so the weeks have (-13/24) / 3 and (-6/24) / 3
const BY_HAND = [
  ["a", "x", MONDAY + 5, 3 + 1 + 1 / 3 + 5 / 24 - 13 / 72],
  ["b", "y", MONDAY + WEEK, 3 + 0 - 1 / 2 + 5 / 24 - 1 / 12],
  ["a", "z", MONDAY + WEEK - 1, 3 - 3 / 2 + 1 / 3 - 13 / 72],
  ["a", "x", MONDAY - 1, 3 + 1 + 1 / 3 + 5 / 24],
  ["a", "x", undefined, 3 + 1 + 1 / 3 + 5 / 24],
];

const fitOwn = (options, data = toDataset(rows, { items })) =>
  groupedEffects({ name: "own", lambda: 1, ...options }).fit(data);

test.each([
  ["genre-date", () => fit(rows, { model: "genre-date", lambda: 1, items })],
  [
    "genre-date from its bytes",
    async () => load((await fit(rows, { model: "genre-date", lambda: 1, items })).toBytes()),
  ],
  ["two effects of one's own", () => fitOwn({ effects: [genresOf, weekOf] })],
  ["one effect after the genre", () => fitOwn({ after: ["movie", "user", "genre"], effects: [weekOf] })],
  [
    "four effects of one's own",
    () => fitOwn({ after: [], effects: [({ item }) => item, ({ user }) => user, genresOf, weekOf] }),
  ],
])("%s matches a hand calculation", async (_, make) => {
  const model = await make();
  for (const [user, item, time, expected] of BY_HAND) expect(model.predict(user, item, time)).toBeCloseTo(expected, 12);
});

test("without times or genres, genre-date has the movie and user effects alone", async () => {
  const model = await fit(
    rows.map(({ time: _, ...row }) => row),
    { model: "genre-date", lambda: 1 },
  );
  expect(model.predict("a", "x", MONDAY)).toBeCloseTo(3 + 1 + 1 / 3, 12);
  expect(model.diagnostics.effects.map(({ effect }) => effect)).toEqual(["movie", "user"]);
});

describe("the sweep", () => {
  const timed = generated({ users: 30, items: 40, shape: stars }).train.map((row, index) => ({
    ...row,
    rating: row.rating + (index % 3),
    time: MONDAY + WEEK * (index % 3),
  }));

  test("scores each lambda on the capstone's inner split, weeks included, and takes the best", async () => {
    const { diagnostics, options } = await fit(timed, { model: "genre-date" });
    const training = new TrainingSet(toDataset(timed));
    const { userIds, itemIds, users, items } = training.inner(1).heldOut;
    const held = new Set(Array.from(users, (user, row) => `${userIds[user]} ${itemIds[items[row]]}`));
    const isHeld = ({ user, item }) => held.has(`${user} ${item}`);
    for (const lambda of [0, 4, 10]) {
      const model = await fit(
        timed.filter((row) => !isHeld(row)),
        { model: "genre-date", lambda },
      );
      const rmse = rmseOf(
        timed.filter(isHeld),
        ({ user, item, time, rating }) => model.predict(user, item, time) - rating,
      );
      expect(diagnostics.sweep[lambda].rmse).toBeCloseTo(rmse, 6);
    }
    expect(diagnostics.sweep[options.lambda].rmse).toBe(Math.min(...diagnostics.sweep.map(({ rmse }) => rmse)));
    expect((await fitOwn({ effects: [weekOf], lambda: undefined }, toDataset(timed))).sweep).toEqual(diagnostics.sweep);
  });
});

test("the builder refuses what it cannot use", async () => {
  expect(() => fitOwn({ effects: ["week"] })).toThrow(refusal("BAD_OPTION", /list of functions/));
  expect(() => fitOwn({ effects: [], after: ["week"] })).toThrow(refusal("BAD_OPTION", /movie, user, age, genre/));
  expect(() => fitOwn({ effects: [], lambda: -1 })).toThrow(refusal("BAD_OPTION", /lambda/));
  await expect(fitOwn({ effects: [() => []] })).rejects.toEqual(refusal("BAD_OPTION", /not an array/));
  await expect(fitOwn({ effects: [] }, toDataset([{ user: 1, item: 1 }]))).rejects.toEqual(
    refusal("BAD_OPTION", /events/),
  );
});
