import { expect, test } from "vitest";
import { fit } from "../src/index.ts";
import { normalSource } from "./data.ts";

test("one factor on a full matrix has the closed-form score", async () => {
  // With p = q by symmetry, the loss is n^2 ((s - 1)^2 + b s^2) + 2 n (penalty (n + b n)) s, least at 1 / (1 + b) - penalty.
  const rows = Array.from({ length: 25 }, (_, at) => ({ user: at % 5, item: Math.floor(at / 5), rating: 1 }));
  const model = await fit(rows, { model: "ials", factors: 1, rounds: 300, background: 0.25, penalty: 0.1 });
  // Someone with four of the five items has 4 q / (4 q^2 + 5 b q^2 + penalty (4 + 5 b)) for p.
  const [{ score }] = model.recommend({ ratings: [0, 1, 2, 3].map((item) => ({ item, rating: 1 })) });
  expect(score).toBeCloseTo((4 * 0.7) / (5.25 * 0.7 + 0.1 * 5.25), 3);
});

test.each(["popular", "ials"])("%s gives a stranger the most rated items", async (name) => {
  const rows = [3, 1, 2].flatMap((count, item) =>
    Array.from({ length: count }, (_, user) => ({ user, item, rating: item })),
  );
  const list = (await fit(rows, { model: name })).recommend("nobody");
  expect(list.map(({ item, score }) => [item, Math.round(3 * score)])).toEqual([
    ["0", 3],
    ["2", 2],
    ["1", 1],
  ]);
});

/** Each user has about half of the items of one kind, and a few of the others. */
function kinds(rowOf = () => ({})) {
  const { uniform } = normalSource("kinds");
  const [train, hidden] = [[], []];
  for (let user = 0; user < 300; user++) {
    for (let item = 0; item < 120; item++) {
      const own = user % 6 === item % 6;
      if (uniform() < (own ? 0.5 : 0.02)) (own && uniform() < 0.2 ? hidden : train).push({ user, item, ...rowOf(own) });
    }
  }
  return { train, hidden };
}
const kindsIn = (list) => list.map(({ item }) => item % 6);

test("finds nearly every hidden item among the 20 of the user's kind", async () => {
  const { train, hidden } = kinds();
  const model = await fit(train, { model: "ials" });
  const found = hidden.filter(({ user, item }) =>
    model.recommend(user, { count: 20 }).some((row) => +row.item === item),
  );
  expect(found.length / hidden.length).toBeGreaterThan(0.95);
});

test("on a tiny shop, what every buyer of an item also bought comes first", async () => {
  const baskets = [["kayak"], ...Array(6).fill(["kayak", "paddle"]), ...Array(14).fill(["kettle", "mug", "tea"])];
  const model = await fit(
    baskets.flatMap((items, user) => items.map((item) => ({ user, item }))),
    { model: "ials" },
  );
  expect(model.recommend(0)[0].item).toBe("paddle");
});

test("dislikes keep their kind out of a list, alone or beside likes", async () => {
  const model = await fit(kinds((own) => ({ rating: own ? 5 : 2 })).train, { model: "ials" });
  const rate = (kind, rating) => [0, 6, 12, 18, 24].map((item) => ({ item: item + kind, rating }));
  expect(kindsIn(model.recommend({ ratings: rate(1, 5) }))).toEqual(Array(10).fill(1));
  expect(kindsIn(model.recommend({ ratings: rate(1, 2) }))).not.toContain(1);
  expect(kindsIn(model.recommend({ ratings: [...rate(1, 2), ...rate(2, 5)] }, { count: 30 }))).not.toContain(1);
});

test("a weight or a repeat counts for more than one event", async () => {
  const model = await fit(kinds().train, { model: "ials" });
  for (const [much, little] of [
    [1, 2],
    [2, 1],
  ]) {
    for (const rows of [[{ item: much, weight: 9 }], Array(9).fill({ item: much })])
      expect(kindsIn(model.recommend({ ratings: [...rows, { item: little }] }, { count: 3 }))).toEqual([
        much,
        much,
        much,
      ]);
  }
});
