import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { test } from "vitest";
import { FUZZ, jsonEdits, mutations, unlessRefused } from "../../core/test/fuzz.ts";
import { fit, load } from "../src/index.ts";
import { scratchFolder, tastes } from "./data.ts";

const FIXTURES = fileURLToPath(new URL("fixtures/", import.meta.url));
const FILES = readdirSync(FIXTURES)
  .filter((name) => name.endsWith(".matinee"))
  .map((name) => readFileSync(FIXTURES + name));
const path = scratchFolder()("model");

function open(bytes) {
  writeFileSync(path, bytes);
  return unlessRefused(() => load(path));
}

test("a damaged file is always refused", async () => {
  const property = fc.asyncProperty(mutations(FILES), async (bytes) => {
    const opened = (await open(bytes)) !== undefined;
    return opened === FILES.some((file) => file.equals(bytes));
  });
  await fc.assert(property, FUZZ);
});

function resealed(file, editJson, editArrays) {
  const end = 24 + file.readUInt32LE(12);
  const json = Buffer.from(editJson(file.toString("utf8", 24, end)));
  const arrays = editArrays(Buffer.from(file.subarray(end)));
  const checks = Uint32Array.of(json.length, crc32(json), crc32(arrays));
  return Buffer.concat([file.subarray(0, 12), Buffer.from(checks.buffer), json, arrays]);
}

const same = (content) => content;
const byteEdits = fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat(255))).map(
  ([place, value]) =>
    (bytes) =>
      bytes.fill(value, place % bytes.length, (place % bytes.length) + 1),
);

/** Between them, these have every kind of signal. */
async function signalFiles() {
  const events = tastes({ users: 400, items: 18, kinds: 3, length: 5 });
  const ratings = events.slice(0, 900).map((event, at) => ({ ...event, rating: 1 + (at % 5) }));
  const items = Array.from({ length: 18 }, (_, id) => ({ id, genres: [`Genre ${id % 3}`] }));
  const models = [
    await fit(events, { model: "graph", rank: 8 }),
    await fit(events, { goal: "next", items }),
    await fit(ratings, { goal: "future", items }),
  ];
  return models.map((model) => Buffer.from(model.toBytes()));
}

test.each([
  ["a damaged file", async () => FILES],
  ["a damaged file of signals", signalFiles],
])("%s with its checksums repaired is refused, or answers", async (_, filesOf) => {
  const files = fc.constantFrom(...(await filesOf()));
  const damaged = fc.oneof(
    fc.tuple(files, jsonEdits, fc.constant(same)),
    fc.tuple(files, fc.constant(same), byteEdits),
  );
  const property = fc.asyncProperty(damaged, async ([file, editJson, editArrays]) => {
    const model = await open(resealed(file, editJson, editArrays));
    if (!model) return;
    const [user, item] = [model.userIds[1], model.itemIds[2]];
    for (const call of [
      () => model.predict(user, item, 1e9),
      () => model.recommend(user),
      () => model.recommend(user, { seen: "allow", count: 30 }),
      () => model.recommend({ ratings: [{ item, rating: model.scale?.max, time: 1e9 }] }),
      () => model.interval(user, item),
      () => model.explain(user, item),
      () => model.similar(item),
    ])
      await unlessRefused(call);
  });
  await fc.assert(property, FUZZ);
});
