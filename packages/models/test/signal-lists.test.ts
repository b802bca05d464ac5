import { execFileSync } from "node:child_process";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as portable from "../dist/portable.js";
import { fit, load } from "../src/index.ts";
import { tastes, within } from "./data.ts";
import { range } from "./dense.ts";

const SIGNAL_MODELS = ["trending", "again", "ease", "graph", "sequence", "auto"];
const QUICK = {
  // At their defaults these two would be mixed with the baseline, and make no batches.
  mf: { factors: 12, epochs: 5 },
  bayes: { effort: "fast", factors: 12 },
  ials: { factors: 12, rounds: 3 },
  ease: { dense: 100, links: 30 },
  graph: { rank: 8, links: 30 },
};
const ITEMS = 1500;

const events = [
  ...tastes({ users: 300, items: ITEMS, length: 12 }),
  ...range(ITEMS).map((item) => ({ user: item % 300, item, time: 1e9 + 6000 * item })),
];
const pairs = new Map(events.map((event) => [`${event.user} ${event.item}`, event]));
const ratings = [...pairs.values()].map((event) => ({ ...event, rating: 1 + ((event.item + (event.user % 7)) % 5) }));
/** The last ten have no events. */
const items = range(ITEMS + 10).map((id) => ({ id, genres: [`Genre ${id % 3}`], brand: `Brand ${id % 101}` }));
const itemsOf = (list) => list.map(({ item }) => item);

const fitted = new Map();
function modelOf(model, rows) {
  const key = `${model} ${rows.length}`;
  const quick = model === "auto" && rows === events ? { effort: "fast" } : QUICK[model];
  if (!fitted.has(key)) fitted.set(key, fit(rows, { model, items, threads: 1, ...quick }));
  return fitted.get(key);
}

const ALL = [
  ...["mf", "bayes", "ials", ...SIGNAL_MODELS].map((name) => [name, "ratings", ratings]),
  ...["ials", ...SIGNAL_MODELS].map((name) => [name, "events", events]),
];

describe.each(ALL)("recommendAll of %s on %s", (name, _, rows) => {
  const users = ["nobody", ...range(40).map(String), "7"];

  test.each([
    {},
    { seen: "allow", count: 30 },
    { seen: "only" },
    { genres: "Genre 1", exclude: range(50), caution: 0 },
    { tags: "Brand 95", count: 40 },
    { among: [3, 700, 1400, 1505], seen: "allow" },
    { filter: (item) => item % 4 === 0 },
    { time: 1e9 + 4e6 },
  ])("is recommend for each user, with %o", async (options) => {
    const model = await load((await modelOf(name, rows)).toBytes());
    expect([...model.recommendAll(options, users)]).toEqual(
      users.map((user) => [user, model.recommend(user, options)]),
    );
  });

  test("is the same on workers, and in an arena that cannot grow", async () => {
    const model = await modelOf(name, rows);
    const started = vi.fn();
    vi.stubEnv("MATINEE_CORES", "2");
    const watch = (worker) => worker.on("online", started);
    process.on("worker", watch);
    onTestFinished(() => {
      process.off("worker", watch);
      vi.unstubAllEnvs();
    });
    // Enough lists to be worth a worker, of which only the first batches are made.
    const many = range(10_000).map((at) => String(at % 300));
    const expected = range(300).map((user) => JSON.stringify(model.recommend(user, { count: 3 })));
    for (const [one, threads] of [
      [model, 1],
      [model, 2],
      [await portable.load(model.toBytes()), 1],
    ]) {
      let count = 0;
      for (const [user, list] of one.recommendAll({ threads, count: 3 }, many)) {
        if (JSON.stringify(list) !== expected[user]) expect(JSON.stringify(list)).toBe(expected[user]);
        if (++count === 1100) break;
        // The worker must be running before the second batch.
        if (count === 1 && threads > 1) await vi.waitFor(() => expect(started).toHaveBeenCalled(), 30_000);
      }
    }
    expect(started).toHaveBeenCalledOnce();
  });
});

test("a process that drops the lists midway still exits", () => {
  const program = `
    const { fit } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
    const rows = Array.from({ length: 8000 }, (_, at) => ({ user: at % 4000, item: at % 4001 }));
    const model = await fit(rows, { model: "sequence" });
    process.on("worker", () => console.log("worker"));
    console.log(model.recommendAll({ threads: 2 }).next().value[1].length);`;
  const options = { encoding: "utf8", timeout: 60_000, env: { ...process.env, MATINEE_CORES: "2" } };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], options)).toBe("10\nworker\n");
});

describe.each(ALL.filter(([name]) => SIGNAL_MODELS.includes(name)))("%s on %s", (name, _, rows) => {
  test("gives a known user the list of a stranger with the same history", async () => {
    const model = await modelOf(name, rows);
    for (const user of range(12)) {
      const own = rows.filter((row) => row.user === user).map(({ user: _, ...row }) => row);
      for (const options of [{}, { seen: "allow" }, { time: 1e9 + 5e6 }])
        expect(model.recommend({ ratings: own }, options)).toMatchObject(
          model.recommend(user, options).map(({ item, score }) => ({ item, score: within(score, 1e-6) })),
        );
    }
  });

  test.each([
    [{ among: range(12).map((at) => 1497 + at) }, (item) => item >= 1497 && item < 1509],
    [{ tags: "brand:Brand 95" }, (item) => item % 101 === 95],
    [{ genres: "genre 2" }, (item) => item % 3 === 2],
    [{ filter: (item) => item % 150 === 149 }, (item) => item % 150 === 149],
    [{ exclude: range(1480) }, (item) => item >= 1480],
  ])("fills a list with %o while there are candidates", async (options, passes) => {
    const model = await modelOf(name, rows);
    for (const user of [5, 299, "nobody"]) {
      const met = new Set(rows.filter((row) => row.user === user).map(({ item }) => item));
      const candidates = range(items.length).filter((item) => passes(item) && !met.has(item));
      for (const count of [8, 600]) {
        const list = itemsOf(model.recommend(user, { ...options, count })).map(Number);
        expect(new Set(list).size).toBe(Math.min(count, candidates.length));
        expect(list.filter((item) => !candidates.includes(item))).toEqual([]);
      }
    }
  });

  test("gives an empty list for a tag that no item has", async () => {
    expect((await modelOf(name, rows)).recommend(5, { tags: "Brand X" })).toEqual([]);
  });

  test("gives an item one score, whatever the filter and the count", async () => {
    const model = await modelOf(name, rows);
    for (const seen of ["exclude", "allow"]) {
      const whole = new Map(model.recommend(5, { seen, count: 2000 }).map(({ item, score }) => [item, score]));
      for (const options of [{ count: 1 }, { count: 50 }, { genres: "Genre 1" }, { among: [9, 800, 1499] }]) {
        const list = model.recommend(5, { seen, ...options });
        expect(list.map(({ score }) => score)).toEqual(list.map(({ item }) => whole.get(item)));
      }
    }
  });
});

describe("explain", () => {
  // Whoever buys a torch goes on to buy batteries. All else is chance.
  const shoppers = tastes({ kinds: 1, items: 40, length: 4 });
  const torches = range(60).flatMap((user) =>
    ["torch", "batteries"].map((item, step) => ({ user, item, time: 1e9 + 1.6e5 * user + step })),
  );
  const basket = [3, "torch", 17].map((item) => ({ item }));

  test.each(["ease", "graph", "sequence", "auto"])("of %s names the event behind an item", async (name) => {
    const model = await fit([...shoppers, ...torches], { model: name, goal: "next" });
    const scoreFor = (own) => model.recommend({ ratings: own }, { among: "batteries" })[0].score;
    const { score, influences } = model.explain({ ratings: basket }, "batteries");
    expect(score).toBe(scoreFor(basket));
    expect(influences[0].item).toBe("torch");
    if (name === "ease" || name === "graph")
      expect(influences[0].effect).toEqual(within(score - scoreFor(basket.toSpliced(1, 1)), 1e-6));
  });

  test("of again names the item itself, in a long history", async () => {
    const model = await fit([...shoppers, ...torches], { model: "again" });
    const own = ["torch", ...range(40)].map((item) => ({ item }));
    expect(itemsOf(model.explain({ ratings: own }, "torch").influences)).toEqual(["torch"]);
  });
});

test.each([
  ["wide vectors", { model: "bayes", factors: 62, stretches: 64, sweeps: 80 }, 3],
  ["long histories", { model: "ials", feedback: "events", factors: 2, rounds: 1 }, 2000],
])("a batch of %s fits in an arena that cannot grow", async (_, spec, length) => {
  const rows = range(40 * length).map((at) => ({ user: at % 40, item: at % 7, rating: 1 + (at % 3) }));
  const model = await portable.fit(rows, spec);
  const users = range(1024).map((at) => String(at % 40));
  expect([...model.recommendAll({}, users)]).toHaveLength(1024);
});
