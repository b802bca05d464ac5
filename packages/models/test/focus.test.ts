import { describe, expect, test } from "vitest";
import { fit } from "../src/index.ts";
import { normalSource } from "./data.ts";

// Everyone watches the 30 hits, and a little of one or two of the eight genres.
const { uniform } = normalSource("focus");
const genreOf = (item) => (item < 30 ? "Hit" : `Genre ${item % 8}`);
const items = Array.from({ length: 190 }, (_, id) => ({ id, genres: [genreOf(id)] }));
const rows = Array.from({ length: 400 }, (_, user) =>
  items
    .filter(({ id }) => uniform() < (id < 30 ? 0.7 : id % 8 === user % 8 ? 0.2 : 0.02))
    .map(({ id }) => ({ user, item: id, rating: uniform() < 0.15 ? 1 : 5, time: 1e9 + 1e7 * uniform() })),
).flat();

describe.each(["future", "random"])("for the goal %s", async (goal) => {
  const model = await fit(rows, { items, goal });
  const inKind = (ratings) => model.recommend({ ratings }).filter(({ item }) => genreOf(item) === "Genre 0").length;
  const five = (rating) => [32, 40, 48, 56, 64].map((item) => ({ item, rating }));

  test("five favourites of one genre give a list of it", () => expect(inKind(five(5))).toBeGreaterThanOrEqual(7));

  test("five dislikes keep it out, alone or beside likes", () => {
    expect(inKind(five(1))).toBe(0);
    expect(inKind([...five(1), { item: 1, rating: 5 }, { item: 33, rating: 5 }])).toBe(0);
  });
});

test("a list for a time long past holds what was popular then", async () => {
  const events = Array.from({ length: 12_000 }, (_, at) => ({
    user: Math.floor(at / 6),
    item: at < 9000 ? `old ${Math.floor(20 * uniform())}` : `${Math.floor(at / 500)}-${Math.floor(12 * uniform())}`,
    time: 1e9 + 3600 * at,
  }));
  const model = await fit(events, { effort: "fast" });
  const oldIn = (options) => model.recommend("nobody", options).filter(({ item }) => item.startsWith("old")).length;
  expect(oldIn({ time: events[4000].time })).toBe(10);
  expect(oldIn()).toBeLessThan(3);
});
