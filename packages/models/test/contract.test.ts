// What every model promises, in Node and on the portable entry. Registering a model puts it under these tests.
// The portable entry exists only once built, so build before running them.

import { toDataset } from "@matinee/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as portable from "../dist/portable.js";
import * as node from "../src/index.ts";
import { checkerboard, checkerboardEvents, generated, refusal, rmseOf, scratchFolder, stars, within } from "./data.ts";

const MODELS = node.listModels();
const ENTRIES = Object.entries({ Node: node, portable });
const CASES = MODELS.flatMap((model) => ENTRIES.map(([entry, library]) => ({ ...model, entry, library })));
/** The checkerboard shows only in who rates alike, which these models and the capstone's do not look at. */
const UNCOLLABORATIVE = ["genre-date", "baseline", "popular", "forest", "trending", "again"];

const scratch = scratchFolder();
const board = checkerboard();
const events = checkerboardEvents();
const withTimes = (rows) => rows.map((row, at) => ({ ...row, time: 40 * at ** 1.1 }));
const timed = withTimes(generated({ users: 25, items: 300, shape: stars }).train);
const large = toDataset(withTimes(generated({ users: 480, items: 480, density: 0.9, shape: stars }).train));
const numberOf = ({ item }) => Number(item.slice(1));
const itemsOf = (list) => list.map(({ item }) => item);

const specOf = ({ name, options }) => ({
  model: name,
  ...("effort" in options && { effort: "fast" }),
  ...(name === "blend" && { models: "mf+knn-item" }),
});

function answersOf(model) {
  const stranger = {
    ratings: [
      { item: "i1", rating: 5 },
      { item: "i2", rating: 1 },
    ],
  };
  const pairs = toDataset(board.test);
  const lists = [model.recommend("u3"), model.recommend(stranger), model.similar("i5")];
  const ratings = model.scale && [model.predictAll(pairs), model.intervalAll(pairs), model.explain("u3", "i6")];
  return { options: model.options, lists, ratings };
}

const sameBytes = (a, b) => Buffer.compare(a.toBytes(), b.toBytes()) === 0;

describe.each(CASES)("$name, $entry", ({ name, capstone, ranking, options, library: { fit, load } }) => {
  const spec = specOf({ name, options });
  const collaborative = !capstone && !UNCOLLABORATIVE.includes(name);

  test("predicts alike one pair at a time and in bulk, for ids as numbers or strings", async () => {
    const model = await fit(timed.slice(0, 3000), spec);
    const pairs = [...timed.slice(2900, 3300), { user: 0, item: "novelty", rating: 1 }];
    const singly = pairs.map(({ user, item, time }) => model.predict(user, item, time));
    expect([...model.predictAll(toDataset(pairs))]).toEqual(singly);
    expect(model.predict("3", "7")).toBe(model.predict(3, 7));
  });

  test("falls back on the mean and the known side's effect", async () => {
    // The mean is 3. Even items add 1 and even users 0.5, and odd ones take as much away.
    const sign = (number) => (number % 2 ? -1 : 1);
    const rows = Array.from({ length: 3600 }, (_, at) => ({ user: Math.floor(at / 60), item: at % 60 }));
    const model = await fit(
      rows.map((row) => ({ ...row, rating: 3 + sign(row.item) + 0.5 * sign(row.user) })),
      spec,
    );
    const itemEffect = ["mean", "median"].includes(name) ? 0 : 1;
    const userEffect = name === "movie" ? 0 : itemEffect / 2;
    expect(model.predict("stranger", "novelty")).toBeCloseTo(3, 6);
    for (const id of [0, 1]) {
      expect(model.predict("stranger", id)).toEqual(within(3 + sign(id) * itemEffect, 0.1));
      expect(model.predict(id, "novelty")).toEqual(within(3 + sign(id) * userEffect, 0.1));
    }
  });

  if (collaborative && !ranking)
    test("finds the checkerboard, on any rating scale", async () => {
      for (const [offset, unit] of [
        [0, 1],
        [-260, 50],
        [0, 0.001],
      ]) {
        const model = await fit(
          board.train.map((row) => ({ ...row, rating: offset + unit * row.rating })),
          spec,
        );
        expect(
          rmseOf(board.test, ({ user, item, rating }) => (model.predict(user, item) - offset) / unit - rating),
        ).toBeLessThan(1);
      }
    });

  test.each([
    ["one rating", [{ user: 0, item: 0, rating: 4 }]],
    ["one user", [0, 1, 2].map((item) => ({ user: 0, item, rating: item }))],
    ["equal ratings", board.train.map((row) => ({ ...row, rating: 0 }))],
    [
      "wild outliers",
      Array.from({ length: 210 }, (_, at) => ({ user: at % 14, item: at % 15, rating: at < 200 ? 1 : 50 * at - 9800 })),
    ],
    ["some times missing", board.train.map((row, at) => ({ ...row, time: at % 3 ? row.time : undefined }))],
  ])("stays finite on %s", async (_, rows) => {
    const model = await fit(rows, spec);
    const { item, rating } = rows[0];
    const lists = [model.similar(item), model.recommend({ ratings: [{ item, rating }] })].flat();
    const numbers = [...model.predictAll(toDataset(rows)), ...lists.map(({ score }) => score)];
    expect(numbers.filter((value) => !Number.isFinite(value))).toEqual([]);
    expect(lists).toHaveLength(2 * Math.min(10, model.itemIds.length - 1));
  });

  test("refuses no ratings, an unknown option, and an aborted job", async () => {
    await expect(fit([], spec)).rejects.toMatchObject({ code: "BAD_DATA" });
    await expect(fit(board.data, { ...spec, colour: 1 })).rejects.toMatchObject({ code: "BAD_OPTION" });
    await expect(fit(board.data, { ...spec, signal: AbortSignal.abort() })).rejects.toMatchObject({
      name: "AbortError",
    });
  });

  test("answers exactly as before from its bytes, wherever they lie", async () => {
    const model = await fit(board.data, spec);
    const bytes = model.toBytes();
    const unaligned = Uint8Array.from([0, ...bytes]).subarray(1);
    for (const source of [bytes.buffer, unaligned]) {
      const loaded = await load(source);
      new Uint8Array(source.buffer ?? source).fill(0);
      expect(answersOf(loaded)).toEqual(answersOf(model));
      expect(sameBytes(loaded, model)).toBe(true);
    }
  });

  test("refuses every call once disposed of, and leaves other models be", async () => {
    const model = await fit(board.data, spec);
    const [expected, twin] = [answersOf(model), await load(model.toBytes())];
    model.dispose();
    model.dispose();
    for (const method of ["predict", "recommend", "similar", "explain", "toBytes", "hasUser"])
      expect(() => model[method]("u1", "i1"), method).toThrow(refusal("BAD_OPTION", /disposed/));
    expect(answersOf(twin)).toEqual(expected);
  });

  test("is the same from an array, an iterable and an async iterable", async () => {
    async function* cursor() {
      yield* board.train;
    }
    const model = await fit(board.train, spec);
    for (const rows of [board.train.values(), cursor()]) expect(sameBytes(await fit(rows, spec), model)).toBe(true);
  });

  test("takes items and users as objects, and keeps an item with no events", async () => {
    const items = Array.from({ length: 41 }, (_, at) => ({
      id: `i${at}`,
      title: `Film ${at}`,
      studio: at < 38 ? "Old" : "New",
    }));
    const users = [
      { id: "u0", city: "Oslo" },
      { id: "absent", city: "Lima" },
    ];
    const model = await load((await fit(board.train, { ...spec, items, users })).toBytes());
    expect([model.hasItem("i40"), model.popularity("i40"), model.findItem("Film 40")]).toEqual([true, 0, "i40"]);
    expect(model.predict("u0", "i40")).toBe(model.predict("u0", "novelty"));
    expect(itemsOf(model.recommend("nobody", { tags: "studio:New" })).sort()).toEqual(["i38", "i39", "i40"]);
    expect(itemsOf(model.similar("i40", { count: 2 })).sort()).toEqual(["i38", "i39"]);
    expect(model.userIds).toHaveLength(60);
    expect(model.recommend("absent")).toHaveLength(10);
  });

  if (!ranking)
    test("refuses events, and names the models that fit them", async () => {
      const fitting = MODELS.filter((model) => model.ranking).map((model) => model.name);
      await expect(fit(events, spec)).rejects.toEqual(refusal("BAD_OPTION", `: ${fitting.join(", ")}.$`));
    });

  if (ranking)
    describe("on events", () => {
      test("makes lists and predicts no ratings", async () => {
        const model = await fit(events, spec);
        const met = [...new Set(itemsOf(events.filter(({ user }) => user === "u1")))];
        expect(model).toMatchObject({ feedback: "events", scale: undefined, capabilities: { ratings: false } });
        expect(() => model.predict("u1", "i1")).toThrow(refusal("BAD_OPTION", /no ratings/));
        const list = model.recommend("u1", { count: 99 });
        expect(list).toHaveLength(40 - met.length);
        expect(list.filter((entry) => met.includes(entry.item) || "prediction" in entry)).toEqual([]);
        expect(itemsOf(model.recommend("u1", { count: 99, seen: "only" })).sort()).toEqual(met.sort());
        expect(model.recommend("u1", { count: 99, seen: "allow" })).toHaveLength(40);
      });

      test.each([
        ["one event", [{ user: 0, item: 0 }]],
        ["one pair, repeated", Array(50).fill({ user: 0, item: 0, time: 1e9 })],
        ["no times", events.map(({ user, item }) => ({ user, item }))],
        ["wild weights", events.map((event, at) => ({ ...event, weight: 10 ** ((at % 13) - 3) }))],
      ])("stays finite on %s", async (_, rows) => {
        const model = await fit(rows, spec);
        const [{ user, item }] = rows;
        for (const who of [user, { ratings: [{ item }] }]) {
          const scores = model.recommend(who, { seen: "allow", count: 99 }).map(({ score }) => score);
          expect(scores.filter(Number.isFinite)).toHaveLength(model.itemIds.length);
        }
      });

      if (collaborative)
        test("finds the checkerboard, for a known user and for someone new", async () => {
          // In their own order, all users would meet the same items last.
          const model = await fit(
            events.map((event, at) => ({ ...event, time: 1e9 + 977 * ((at * 7919) % 1009) })),
            spec,
          );
          for (const parity of [0, 1]) {
            const newcomer = { ratings: [0, 2, 4, 6].map((item) => ({ item: `i${item + parity}` })) };
            for (const who of [`u${parity}`, newcomer])
              expect(model.recommend(who, { count: 2 }).map((entry) => numberOf(entry) % 2)).toEqual([parity, parity]);
          }
        });
    });

  test("recommends exactly as many as asked, best first, never a rated or excluded item", async () => {
    const model = await fit(board.data, spec);
    const rated = board.train.filter(({ user }) => user === "u1").map(({ item }) => item);
    const all = model.recommend("u1", { count: 1000 });
    expect(all.map(({ item }) => item).sort()).toEqual(
      board.data.itemIds.filter((item) => !rated.includes(item)).sort(),
    );
    expect(all.map(({ score }) => score)).toEqual(all.map(({ score }) => score).sort((a, b) => b - a));
    expect(model.recommend("u1", { count: 3, exclude: [all[0].item, all[2].item] })).toEqual([all[1], all[3], all[4]]);
  });

  test("gives someone with no usable ratings the unpersonalised list", async () => {
    const model = await fit(board.data, spec);
    const plain = model.recommend("nobody");
    expect(plain).toHaveLength(10);
    expect(model.recommend({ ratings: [] })).toEqual(plain);
    expect(model.recommend({ ratings: [{ item: "novelty", rating: 5 }] })).toEqual(plain);
  });

  if (collaborative)
    test("serves someone new from their ratings alone", async () => {
      const model = await fit(
        board.train.filter(({ user }) => user !== "u0" && user !== "u1"),
        spec,
      );
      const guests = ["u0", "u1"].map((name) =>
        model.foldIn({ ratings: board.train.filter((row) => row.user === name && numberOf(row) < 30) }),
      );
      for (const parity of [0, 1, 0]) {
        expect(model.recommend(guests[parity], { count: 3 }).map((row) => numberOf(row) % 2)).toEqual(
          Array(3).fill(parity),
        );
      }
    });

  test("finds items of the same colour similar, and never the item itself", async () => {
    const similar = (await fit(board.data, spec))
      .similar("Film 4", { count: 1000 })
      .map(({ item }) => Number(item.slice(1)));
    expect(similar).toHaveLength(39);
    expect(similar).not.toContain(4);
    expect(similar.slice(0, 5).map((item) => item % 2)).toEqual([0, 0, 0, 0, 0]);
  });

  test("explains a prediction by parts that add up to it", async () => {
    const model = await fit(board.data, spec);
    for (const call of [
      ["u0", "i0"],
      ["u2", "i1", board.train[70].time],
      ["nobody", "i3"],
      ["u2", "novelty"],
    ]) {
      const { prediction, parts } = model.explain(...call);
      expect(prediction).toBe(model.predict(...call));
      expect(Object.values(parts).reduce((a, b) => a + b)).toBeCloseTo(prediction, 12);
    }
  });
});

/** Options under which these models have enough work on `large` to start workers. */
const THREADED = {
  mf: { factors: 125, epochs: 12 },
  bayes: {},
  "knn-item": {},
  "knn-user": {},
  forest: {},
  blend: {},
  ials: {},
  graph: { rank: 8 },
  ease: { dense: 200 },
  sequence: {},
  auto: {},
};

describe.each(MODELS)("$name", ({ name, ranking, options }) => {
  const spec = specOf({ name, options });

  test.each([["ratings", board.data], ...(ranking ? [["events", events]] : [])])(
    "on %s, is the same in Node, from its file, and on the portable entry",
    async (_, data) => {
      const [model, other] = [await node.fit(data, spec), await portable.fit(data, spec)];
      await model.save(scratch(name));
      expect(sameBytes(other, model)).toBe(true);
      for (const twin of [other, await node.load(scratch(name))]) expect(answersOf(twin)).toEqual(answersOf(model));
    },
  );

  test("gives the same bytes on 1, 2 and 3 threads, and on unshared memory", async () => {
    vi.stubEnv("MATINEE_CORES", "3");
    let [running, most] = [0, 0];
    const count = (worker) => {
      most = Math.max(most, ++running);
      worker.on("exit", () => running--);
    };
    process.on("worker", count);
    onTestFinished(() => {
      process.off("worker", count);
      vi.unstubAllEnvs();
    });
    const heavy = { ...spec, ...THREADED[name], seed: 7 };
    const expected = await portable.fit(large, heavy);
    for (const threads of [1, 2, 3]) {
      expect(sameBytes(await node.fit(large, { ...heavy, threads }), expected), `${threads} threads`).toBe(true);
      if (name in THREADED) expect(most, "workers at once").toBe(threads - 1);
      expect(running, "workers left").toBe(0);
    }
  });
});

test.each(["mf", "bayes"])("%s reports progress, and stops midway when aborted", async (model) => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = ({ done }) => seen.push(done) === 3 && controller.abort();
  await expect(node.fit(large, { model, signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(seen).toEqual([0, 1, 2]);
});
