import { describe, expect, test } from "vitest";
import * as portable from "../dist/portable.js";
import { fit, load } from "../src/index.ts";
import { normalSource, tastes } from "./data.ts";
import { range, total } from "./dense.ts";

const DAY = 86_400;
const PARTS = ["popular", "ials", "trending", "ease", "graph", "sequence"];

/** Each user's ten events, from `itemAt(user, day, lastItem, uniform)`, over a hundred days. */
function histories(users, itemAt) {
  const { uniform } = normalSource("auto");
  return range(users).flatMap((user) => {
    let item = Math.floor(150 * uniform());
    const days = range(10).map(() => 100 * uniform());
    return days
      .sort((a, b) => a - b)
      .map((day, step) => {
        item = itemAt(user, day, item, uniform);
        return { user, item, time: 1e9 + Math.floor(day * DAY), step, day };
      });
  });
}

const ofTaste = (user, uniform) => 10 * Math.floor(15 * uniform()) + (user % 10);
const PLANTED = {
  random: { itemAt: (user, _day, _last, uniform) => ofTaste(user, uniform), isHeld: ({ step }) => step === 4 },
  next: {
    itemAt: (_user, _day, last, uniform) => (uniform() < 0.8 ? (last + 7) % 150 : Math.floor(150 * uniform())),
    isHeld: ({ step }) => step === 9,
  },
  // Each taste has its fashions, which last a month or so.
  future: {
    itemAt: (user, day, _last, uniform) => 5 * (Math.floor(day / 8 + 5 * uniform()) % 30) + (user % 5),
    isHeld: ({ day }) => day > 96,
  },
};

/** For each event, its discounted gain in its user's top ten. */
function gainsOf(model, held) {
  return held.map(({ user, item }) => {
    const place = model.recommend(user).findIndex((entry) => entry.item === String(item));
    return place < 0 ? 0 : 1 / Math.log2(place + 2);
  });
}

const meanOf = (values) => total(values) / values.length;

describe.each(Object.keys(PLANTED))("for the goal %s", (goal) => {
  const { itemAt, isHeld } = PLANTED[goal];

  test.each([60, 500])("with %i users, auto finds what was planted, and no part clearly beats it", async (users) => {
    const all = histories(users, itemAt);
    const rowsOf = (some) => some.map(({ user, item, time }) => ({ user, item, time }));
    const train = rowsOf(all.filter((event) => !isHeld(event)));
    const met = new Set(train.map(({ user, item }) => `${user} ${item}`));
    const held = all.filter((event) => isHeld(event) && !met.has(`${event.user} ${event.item}`));
    const own = gainsOf(await fit(train, { goal }), held);
    // A list drawn by chance gains about 0.03.
    expect(meanOf(own)).toBeGreaterThan(0.2);
    for (const model of PARTS) {
      const leads = gainsOf(await fit(train, { model }), held).map((gain, at) => gain - own[at]);
      const error = Math.sqrt(meanOf(leads.map((lead) => (lead - meanOf(leads)) ** 2)) / leads.length);
      expect.soft(meanOf(leads), `${model} against ${meanOf(own)}`).toBeLessThanOrEqual(3 * error);
    }
  });

  test("has the same bytes in an arena that cannot grow, with every kind of signal", async () => {
    const rows = histories(300, itemAt).map(({ user, item, time }) => ({ user, item, time }));
    const options = { goal, items: range(150).map((id) => ({ id, genres: [`Genre ${id % 4}`] })) };
    const [model, other] = [await fit(rows, options), await portable.fit(rows, options)];
    expect(Buffer.compare(model.toBytes(), other.toBytes())).toBe(0);
    expect([...other.recommendAll()]).toEqual([...model.recommendAll()]);
  });
});

test("auto's goal is the future where there are times, and random otherwise", async () => {
  const rows = tastes({ users: 20 });
  expect((await fit(rows)).options.goal).toBe("future");
  expect((await fit(rows.map(({ user, item }) => ({ user, item })))).options.goal).toBe("random");
});

test("auto uses a plain mix on tiny data", async () => {
  const model = await fit(tastes({ users: 20 }));
  expect(model.diagnostics.signals).toBeUndefined();
  expect(Buffer.from(model.toBytes()).includes('"ranker":{"units":0')).toBe(true);
});

describe("odd data", () => {
  const rows = tastes({ users: 40, items: 30, kinds: 3 });
  const rated = [...new Map(rows.map((row) => [`${row.user} ${row.item}`, row])).values()];
  const ODD = {
    "one user": range(30).map((item) => ({ user: 0, item, time: 1e9 + item * DAY })),
    "one item": range(30).map((user) => ({ user, item: 0, time: 1e9 + user * DAY })),
    "one event each": range(30).map((user) => ({ user, item: user % 7, time: 1e9 + user })),
    "one like among dislikes": rated.map((row, at) => ({ ...row, rating: at === 1 ? 5 : 1 })),
    "times on dislikes alone": rated.map(({ time, ...row }, at) => ({
      ...row,
      ...(at % 2 ? { rating: 5 } : { rating: 1, time }),
    })),
    "two times among none": rows.map((row, at) => ({ ...row, time: at < 2 ? row.time : undefined })),
    "equal times": rows.map((row) => ({ ...row, time: 1e9 })),
    "one early time": rows.map((row, at) => ({ ...row, time: at ? 1e9 : 5 })),
    "times within two seconds": rows.map((row, at) => ({ ...row, time: 1e9 + 0.9 + at / 1000 })),
    "times before 1970": rows.map((row) => ({ ...row, time: row.time - 2e9 })),
    "huge weights": rows.map((row, at) => ({ ...row, weight: at % 2 ? 3e38 : 1 })),
    "weights far apart": rows.map((row, at) => ({ ...row, weight: at % 9 ? 1e-30 : 1e30 })),
  };
  const SPECS = [
    ...["trending", "again", "ease", "sequence", "ials"].map((model) => ({ model })),
    { model: "graph", rank: 8 },
    ...Object.keys(PLANTED).map((goal) => ({ goal })),
  ];

  test.each(Object.keys(ODD))("%s gives full lists of finite scores, from a file too", async (kind) => {
    for (const spec of SPECS) {
      const model = await load((await fit(ODD[kind], spec)).toBytes());
      const { length } = model.itemIds;
      const { item, rating } = ODD[kind][0];
      const finite = (list) => list.filter(({ score }) => Number.isFinite(score)).length;
      const lists = [0, "nobody", { ratings: [{ item, rating }] }].flatMap((user) =>
        [undefined, 1, 4e9].map((time) => model.recommend(user, { seen: "allow", count: 99, time })),
      );
      expect.soft(lists.map(finite), JSON.stringify(spec)).toEqual(Array(9).fill(length));
      expect.soft(finite(model.similar(item, { count: 99 })), JSON.stringify(spec)).toBe(length - 1);
      expect.soft(() => model.explain(0, item), JSON.stringify(spec)).not.toThrow();
    }
  });
});
