// What callers really pass: each is understood, or refused with a code.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readRatings } from "@matinee/ingest";
import { build } from "tsdown";
import { expect, onTestFinished, test, vi } from "vitest";
import { fit, load, toDataset } from "../src/index.ts";
import { checkerboard, refusal, scratchFolder } from "./data.ts";

const scratch = scratchFolder();
const board = checkerboard();
const model = await fit(board.data, { model: "baseline" });
const itemsOf = (list) => list.map(({ item }) => item);

test.each([
  ["milliseconds", (time) => 1000 * time],
  ["nanoseconds as a BigInt", (time) => BigInt(time) * 10n ** 9n],
  ["a Date", (time) => new Date(1000 * time)],
  ["ISO text", (time) => new Date(1000 * time).toISOString()],
])("a time in %s is the same instant, in a fit, a prediction and a fold-in", async (_, convert) => {
  const spec = { model: "bayes", sweeps: 10 };
  const inSeconds = board.train.map((row) => ({ ...row, time: 1e9 + 1024 * Math.floor((row.time - 1e9) / 977) }));
  const converted = inSeconds.map((row) => ({ ...row, time: convert(row.time) }));
  const answers = async (rows) => {
    const fitted = await fit(rows, spec);
    return ["u0", { ratings: rows.slice(0, 9) }].map((user) => fitted.explain(user, "i0", rows[3].time));
  };
  const expected = await answers(inSeconds);
  expect(expected[0].parts.time).not.toBe(0);
  expect(await answers(converted)).toEqual(expected);
});

test("one id to exclude is not a list of its characters", async () => {
  const shop = await fit(
    [2, 9, 5, 2959].map((item) => ({ user: 0, item })),
    { model: "popular" },
  );
  for (const exclude of ["2959", 2959, 2959n])
    expect(itemsOf(shop.recommend("nobody", { exclude }))).toEqual(["2", "9", "5"]);
  expect(itemsOf(shop.recommend("nobody", { among: "2959" }))).toEqual(["2959"]);
});

test.each([
  ["genre", () => model.recommend("u0", { genre: "Drama" })],
  ["limit", () => model.similar("i0", { limit: 3 })],
  ["limit", () => [...model.recommendAll({ limit: 3 })]],
  ["start", () => model.recommend("u0", { years: { start: 1990 } })],
  ["id", () => model.recommend({ id: "u0", ratings: [] })],
  ["confidence", () => model.interval("u0", "i0", { confidence: 0.5 })],
])("the unknown key %s is refused", (key, call) => {
  expect(call).toThrow(refusal("BAD_OPTION", `no option "${key}"`));
});

test("a fold-in off the scale is refused, unless its own scale is given", () => {
  const ratings = [{ item: "i0", rating: 80 }];
  expect(() => model.recommend({ ratings })).toThrow(refusal("BAD_DATA", /80.*1 to 5.*outOf/));
  expect(model.recommend({ ratings, outOf: 100 })).toEqual(model.recommend({ ratings: [{ item: "i0", rating: 4 }] }));
});

const LONG = "private ".repeat(20_000);

test.each([
  ["bytes that are no model", () => load(Buffer.from(LONG))],
  ["text in place of a path", () => load(LONG)],
  ["a model as text", () => load(Buffer.from(model.toBytes()).toString())],
  ["an array in place of bytes", () => load([...model.toBytes()])],
  ["a path to save to", () => model.save(scratch(LONG))],
  ["text in place of rows", () => fit(LONG, { model: "mean" })],
  ["a rating", () => fit([{ user: 0, item: 0, rating: LONG }], { model: "mean" })],
  ["a model's name", () => fit(board.data, { model: LONG })],
  ["an option's name", () => fit(board.data, { model: "mf", [LONG]: 1 })],
  ["an option's value", () => fit(board.data, { model: "mf", factors: LONG })],
  ["a title", () => model.similar(LONG)],
  ["a genre", () => model.recommend("u0", { genres: LONG })],
  ["a year", () => model.recommend("u0", { years: { from: LONG } })],
  ["a time", () => model.predict("u0", "i0", LONG)],
])("the error about %s holds only an excerpt", async (_, call) => {
  const error = await (async () => call())().catch((thrown) => thrown);
  expect(error.name).toBe("MatineeError");
  expect(error.message.length).toBeLessThan(500);
});

test("fit takes what readRatings returns", async () => {
  writeFileSync(scratch("ratings.csv"), "user,item,rating\nana,Up,2\nbo,Up,5\nbo,Heat,1\n");
  const fitted = await fit(await readRatings(scratch("ratings.csv")), { model: "movie" });
  expect(fitted.predict("ana", "Up")).toBeCloseTo(3.5, 12);
});

test("fit takes a generator of rows as database drivers give them", async () => {
  const item = 2n ** 60n + 1n;
  function* rows() {
    yield { user: 1n, item, rating: "4.5" };
    yield { user: 2n, item: item + 1n, rating: "1.5" };
  }
  const fitted = await fit(rows(), { model: "movie" });
  expect(fitted.itemIds).toEqual(["1152921504606846977", "1152921504606846978"]);
  expect([fitted.predict(1n, item), fitted.predict(1, item + 1n)]).toEqual([4.5, 1.5]);
});

const HAND_MADE = {
  userIds: ["ana", "unused", "bo"],
  itemIds: ["unused", "Up"],
  users: Int32Array.of(0, 2),
  items: Int32Array.of(1, 1),
  ratings: Float32Array.of(2, 4),
};

test.each([
  [{ users: Int32Array.of(0, 3) }, /user index 3/],
  [{ items: Int32Array.of(-1, 1) }, /item index -1/],
  [{ ratings: Float32Array.of(2) }, /1 rows/],
  [{ ratings: Float32Array.of(2, Number.NaN) }, /finite/],
])("a hand-made dataset with %o is refused", async (change, message) => {
  await expect(fit({ ...HAND_MADE, ...change }, { model: "mean" })).rejects.toEqual(refusal("BAD_DATA", message));
});

test("an id that no row of a hand-made dataset uses gets the fallback", async () => {
  const fitted = await load((await fit(HAND_MADE, { model: "movie-user" })).toBytes());
  expect([fitted.predict("unused", "unused"), fitted.predict("bo", "unused")]).toEqual([3, 4]);
});

test("changing what went into a model, or came out, changes no answer", async () => {
  const { data } = checkerboard();
  const fitted = await fit(data, { model: "movie-user" });
  const twin = await fit(board.data, { model: "movie-user" });
  for (const list of [fitted.itemIds, fitted.userIds, data.itemIds, data.userIds, data.items]) list.sort().reverse();
  data.ratings.fill(0);
  data.catalogue.clear();
  fitted.scale.max = 2;
  const answers = (it) => [
    [...it.recommendAll()],
    it.similar("Film 3"),
    it.predict({ ratings: [{ item: "i1", rating: 5 }] }, "i2"),
  ];
  expect(answers(fitted)).toEqual(answers(twin));
});

test("pairs and a newcomer's rows may be edited between calls", () => {
  const pairs = toDataset([{ user: "u0", item: "i0" }]);
  const [before] = model.predictAll(pairs);
  pairs.userIds[0] = "nobody";
  pairs.itemIds[0] = "i3";
  expect([...model.predictAll(pairs)]).toEqual([model.predict("nobody", "i3")]);
  expect(model.predict("nobody", "i3")).not.toBe(before);

  const newcomer = { ratings: [{ item: "i0", rating: 5 }] };
  const generous = model.predict(newcomer, "i3");
  newcomer.ratings[0].rating = 1;
  expect(model.predict(newcomer, "i3")).toBeLessThan(generous);
});

test("a bundle of the package needs no file beside it, even to start a worker", async () => {
  const library = fileURLToPath(new URL("../dist/index.js", import.meta.url));
  writeFileSync(
    scratch("app.mjs"),
    `import { fit } from ${JSON.stringify(library)};
    process.on("worker", () => console.log("worker"));
    const rows = Array.from({ length: 160000 }, (_, at) => ({ user: at % 400, item: Math.floor(at / 400), rating: at % 2 ? 1 : 5 }));
    console.log(Math.round((await fit(rows, { model: "knn-item", neighbours: 5, threads: 2 })).predict(0, 0)));`,
  );
  const deps = { alwaysBundle: () => true, onlyBundle: false };
  await build({
    config: false,
    entry: scratch("app.mjs"),
    outDir: scratch("bundle"),
    dts: false,
    deps,
    logLevel: "error",
  });
  const env = { ...process.env, MATINEE_CORES: "2" };
  expect(execFileSync(process.execPath, [scratch("bundle/app.mjs")], { env, encoding: "utf8" })).toBe("worker\n5\n");
});

test("a limit on address space is named, with its remedy", async () => {
  const bytes = model.toBytes();
  const memory = vi.spyOn(WebAssembly, "Memory").mockImplementation(
    class {
      constructor() {
        throw new RangeError("WebAssembly.Memory(): could not allocate memory");
      }
    },
  );
  onTestFinished(() => memory.mockRestore());
  await expect(fit(board.data, { model: "mf" })).rejects.toEqual(refusal("TOO_LARGE", /ulimit -v/));
  await expect(load(bytes)).rejects.toEqual(refusal("TOO_LARGE", /ulimit -v/));
});
