import fc from "fast-check";
import { expect, test } from "vitest";
import { fit } from "../src/index.ts";
import { Arena } from "../src/runtime/arena.ts";
import { checkerboard } from "./data.ts";

test("the top positions are the start of a stable sort", () => {
  const arena = new Arena(2 ** 20);
  const scores = fc.array(fc.oneof(fc.integer({ min: 0, max: 9 }), fc.constant(-Infinity)), { size: "medium" });
  fc.assert(
    fc.property(scores, fc.constantFrom(1, 2, 5, 12, 500), (values, count) => {
      const handicaps = Float32Array.from(values, (_, at) => at % 3);
      const merit = (at) => values[at] - 0.5 * handicaps[at];
      const sorted = [...values.keys()].filter((at) => values[at] >= 0).sort((a, b) => merit(b) - merit(a));
      const penalties = arena.floatsOf(handicaps.map((handicap) => 0.5 * handicap));
      const [ids, keys] = [arena.ints(count), arena.floats(count)];
      const size = arena.kernels.pickTop(arena.floatsOf(values), penalties, values.length, count, ids, keys);
      const leaders = Array.from(ids.subarray(0, size), (at, rank) => ({ at, merit: keys[rank] }));
      expect(leaders).toEqual(sorted.slice(0, count).map((at) => ({ at, merit: merit(at) })));
    }),
    { seed: 1 },
  );
});

test("two perfect ratings do not lead a list, unless caution is off", async () => {
  const crowd = Array.from({ length: 200 }, (_, user) => [
    { user, item: "classic", rating: 4 + (user % 2) },
    { user, item: "flop", rating: 1 + (user % 3) },
  ]);
  const model = await fit([...crowd.flat(), ...[0, 1].map((user) => ({ user, item: "obscure", rating: 5 }))], {
    model: "movie",
  });
  expect(model.recommend("nobody")[0]).toMatchObject({ item: "classic", prediction: 4.5 });
  expect(model.recommend("nobody", { caution: 0 })[0]).toMatchObject({ item: "obscure", score: 5 });
});

test("filters by genre and year", async () => {
  const model = await fit(checkerboard().data, { model: "mean" });
  const list = model.recommend("nobody", { genres: ["drama"], years: { from: 1998, to: 2005 } });
  expect(list.map(({ title }) => title).sort()).toEqual(["Film 18 (1998)", "Film 19 (1999)"]);
  expect(() => model.recommend("u0", { genres: ["Horror"] })).toThrow(/Choose from Comedy, Drama/);
  expect(() => model.recommend("u0", { count: 0 })).toThrow(/count must be/);
});

// Four users have met a, three b, two c and one d. Nobody has met e.
const shop = await fit(
  ["abcd", "abc", "ab", "a"].flatMap((items, user) => [...items].map((item) => ({ user, item }))),
  {
    model: "popular",
    items: [..."abcde"].map((id, at) => ({ id, brand: at % 2 ? "Acme" : "Zenith", year: 2000 + at })),
  },
);

test.each([
  [{}, "cde"],
  [{ seen: "allow" }, "abcde"],
  [{ seen: "only" }, "ab"],
  [{ among: new Set(["e", "a", "d", "unknown"]) }, "de"],
  [{ among: [] }, ""],
  [{ exclude: ["c", "e"] }, "d"],
  [{ tags: "Acme", seen: "allow" }, "bd"],
  [{ tags: "brand:Zenith" }, "ce"],
  [{ filter: (_item, { year }) => year > 2002, count: 1 }, "d"],
])("someone who has met a and b, given %o, gets %j", (options, expected) => {
  expect(shop.recommend(2, options).map(({ item }) => item)).toEqual([...expected]);
});

test("the cosine between items counts a user's repeats once", async () => {
  const histories = { ana: "abbbbbbbbb", bo: "ac", cy: "c" };
  const rows = Object.entries(histories).flatMap(([user, items]) => [...items].map((item) => ({ user, item })));
  const model = await fit(rows, { model: "popular" });
  // Shared users over the root of the product of each item's users.
  expect(model.similar("a", { caution: 0 })).toMatchObject([
    { item: "b", score: expect.closeTo(1 / Math.sqrt(2 * 1), 6) },
    { item: "c", score: expect.closeTo(1 / Math.sqrt(2 * 2), 6) },
  ]);
});
