import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import * as portable from "../dist/portable.js";
import { decodeTexts, encodeTexts } from "../src/format/encodings.ts";
import { checkModelPath, fit, load, parseSpec } from "../src/index.ts";
import { checkerboard, generated, scratchFolder, stars, within } from "./data.ts";

const scratch = scratchFolder();
const FIXTURES = fileURLToPath(new URL("fixtures/", import.meta.url));
const model = await fit(checkerboard().data, { model: "mf" });
await model.save(scratch("good"));
const good = readFileSync(scratch("good"));
const withByte = (at, value) => Buffer.from(good).fill(value, at, at + 1);

/** The same value, with each number free to differ by the rounding of a 32-bit float. */
function rounded(value) {
  if (typeof value === "number") return within(value, 1e-6);
  if (Array.isArray(value)) return value.map(rounded);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, rounded(part)]));
}

// Each fixture sits beside the answers of the release that saved it. Never regenerate one; add another.
describe.each(readdirSync(FIXTURES).filter((name) => name.endsWith(".matinee")))("%s", (name) => {
  const { options, calls } = JSON.parse(readFileSync(`${FIXTURES}${name}.json`, "utf8"));

  test.each([
    ["in Node", () => load(FIXTURES + name)],
    ["on the portable entry", () => portable.load(readFileSync(FIXTURES + name))],
    ["once saved again", async () => load((await load(FIXTURES + name)).toBytes())],
  ])("answers as it did, %s", async (_, open) => {
    const stored = await open();
    expect(stored.options).toEqual(options);
    for (const { call, answer } of calls) {
      const [method, ...parameters] = call;
      // That release counted a user's repeats in the cosine, which could then pass 1.
      if (name === "v2-popular-events.matinee" && method === "similar") continue;
      // A fold-in's sums depend, in their last bit, on the order of its rows.
      const expected = method === "predict" && !parameters[0].ratings ? answer : rounded(answer);
      const found = stored[method](...parameters) ?? null;
      // Files from before lists were explained hold only the explanation of the rating.
      const isNewer = method === "explain" && "score" in found && !("score" in answer);
      const compared = isNewer ? { ...found, score: undefined, influences: [] } : found;
      expect(compared, JSON.stringify(call)).toEqual(expected ?? null);
    }
  });
});

test.each([
  ["an empty file", Buffer.alloc(0), /is not a Matinee model/],
  ["a ratings file", Buffer.from("user,item,rating\n"), /is not a Matinee model/],
  ["a cut preamble", good.subarray(0, 12), /is truncated/],
  ["a cut header", good.subarray(0, 100), /is truncated/],
  ["a missing last byte", good.subarray(0, -1), /is truncated/],
  ["a changed header", withByte(40, 0), /is corrupt/],
  ["a changed number", withByte(good.length - 9, good.at(-9) ^ 1), /is corrupt/],
  ["a newer version", withByte(8, 5), /format version 5.*Upgrade/],
])("%s gets a clear error", async (_, bytes, message) => {
  writeFileSync(scratch("bad"), bytes);
  await expect(load(scratch("bad"))).rejects.toMatchObject({
    code: "BAD_MODEL_FILE",
    message: expect.stringMatching(message),
  });
});

const SHAPES = {
  "one rating": [{ user: 0, item: 0, rating: 3 }],
  "two levels": generated({ users: 9, items: 7, shape: (value) => Number(value > 3) }).train,
  stars: generated({ users: 9, items: 7, shape: stars }).train,
  "real numbers": generated({ users: 9, items: 7 }).train,
};
const SPECS = [
  "mf:factors=1",
  "mf:factors=7",
  "mf:factors=15",
  "bayes:sweeps=1,factors=1",
  "bayes:sweeps=5,factors=7",
  "bayes:sweeps=5,factors=15,stretches=64,likelihood=normal",
  "ials:factors=7",
  "knn-item:candidates=99,similarity=cosine",
  "knn-user:candidates=1,similarity=pearson",
  "forest:trees=1,depth=64",
  "forest:trees=2,depth=1,leafSize=999",
  "blend:models=median+mf",
];

test.each(SPECS)("the checks on loading pass what %s saves, for any shape of data", async (spec) => {
  for (const [shape, ratings] of Object.entries(SHAPES)) {
    const fitted = await fit(ratings, parseSpec(spec));
    await fitted.save(scratch("odd"));
    expect((await load(scratch("odd"))).predict(0, 0), shape).toBe(fitted.predict(0, 0));
  }
});

test("saving replaces a model, but nothing else", async () => {
  await model.save(scratch("good"));
  writeFileSync(scratch("ratings.csv"), "precious");
  await expect(model.save(scratch("ratings.csv"))).rejects.toMatchObject({ code: "WRITE_FAILED" });
  expect(readFileSync(scratch("ratings.csv"), "utf8")).toBe("precious");
  await model.save(scratch("new/folder/model"));
  expect(existsSync(scratch("new/folder/model"))).toBe(true);
});

test("a stranger leaves no trace in the file", async () => {
  model.recommend({ ratings: [{ item: "i1", rating: 5 }] });
  await model.save(scratch("after"));
  expect(readFileSync(scratch("after")).equals(good)).toBe(true);
});

test("a path beneath a file is refused before there is a model to save", async () => {
  await expect(checkModelPath(scratch("good/model"))).rejects.toMatchObject({ code: "WRITE_FAILED" });
});

test("many long ids are saved in blocks, so that no one string holds them all", async () => {
  const ids = Array.from({ length: 140_000 }, (_, at) => `${at}"é`.padStart(64, "x"));
  // 65 x 140,000 characters, at 2^22 to a block.
  const blocks = encodeTexts(ids);
  expect(blocks).toHaveLength(3);
  expect(decodeTexts(blocks).join() === ids.join()).toBe(true);

  const rows = ids.map((user, at) => ({ user, item: at % 2, rating: 1 + (at % 5) }));
  const bytes = Buffer.from((await fit(rows, { model: "mean" })).toBytes());
  expect(bytes.readUInt32LE(12), "the length of the JSON text").toBeLessThan(2000);
  expect((await load(bytes)).userIds.join() === ids.join()).toBe(true);
});
