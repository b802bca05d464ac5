import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { fit, load, parseSpec } from "../src/index.ts";
import { checkerboard, generated, scratchFolder, stars } from "./data.ts";

const scratch = scratchFolder();
const FIXTURES = fileURLToPath(new URL("fixtures/", import.meta.url));
const model = await fit(checkerboard().data, { model: "mf" });
await model.save(scratch("good"));
const good = readFileSync(scratch("good"));
const withByte = (at, value) => Buffer.from(good).fill(value, at, at + 1);

// Each fixture sits beside the answers that it gave when it was saved. Never regenerate one; add another.
test.each(readdirSync(FIXTURES).filter((name) => name.endsWith(".matinee")))("%s still opens, whole", async (name) => {
  const stored = await load(FIXTURES + name);
  const answers = JSON.parse(readFileSync(`${FIXTURES}${name}.json`, "utf8"));
  for (const [user, item, time, prediction] of answers.predictions)
    expect(stored.predict(user, item, time)).toBe(prediction);
  expect(
    stored
      .recommend(answers.stranger, { count: 99 })
      .map(({ title }) => title)
      .sort(),
  ).toEqual(answers.unrated);
});

test.each([
  ["an empty file", Buffer.alloc(0), /is not a Matinee model/],
  ["a ratings file", Buffer.from("user,item,rating\n"), /is not a Matinee model/],
  ["a cut preamble", good.subarray(0, 12), /is truncated/],
  ["a cut header", good.subarray(0, 100), /is truncated/],
  ["a missing last byte", good.subarray(0, -1), /is truncated/],
  ["a changed header", withByte(40, 0), /is corrupt/],
  ["a changed number", withByte(good.length - 9, good.at(-9) ^ 1), /is corrupt/],
  ["a newer version", withByte(8, 2), /format version 2.*Upgrade/],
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
