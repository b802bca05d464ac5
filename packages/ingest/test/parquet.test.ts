import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { latestOfEachPair } from "@matinee/core";
import { expect, test } from "vitest";
import { readPairs, readRatings } from "../src/index.ts";
import { file, rowsOf } from "./files.ts";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const day = (date) => Date.UTC(2020, 0, date) / 1000;
const POLARS = fixture("polars.parquet");

test.each([
  ["pandas.parquet", { columns: ["user=Reader", "item=Work"] }],
  ["pandas.parquet", { columns: ["user", "item", "rating", "time"] }],
  ["pandas.parquet", {}],
  ["polars.parquet", {}],
  ["spark", {}],
  ["spark/ratings.parquet", {}],
])("%s with %j gives the same ratings", async (name, options) => {
  const { data, reading } = await readRatings(fixture(name), options);
  expect(rowsOf(latestOfEachPair(data))).toEqual([
    ["9007199254740993", "007", 4.5, day(1)],
    ["9007199254740992", "7", 0, day(2)],
    ["7", "007", 3, day(5)],
  ]);
  expect(reading).toMatchObject({ format: "parquet", dropped: 1, merged: 1 });
});

test("titles come from the table itself, or from a catalogue with lists of genres", async () => {
  const amelie = { title: "Amélie (2001)", year: 2001 };
  expect(Object.fromEntries((await readRatings(POLARS)).data.catalogue)).toMatchObject({
    "007": amelie,
    7: { title: "Babylon 5" },
  });
  const { data } = await readRatings(fixture("spark"));
  expect(data.catalogue.get("007")).toEqual({ ...amelie, genres: ["Comedy", "Romance"] });
});

test("raw bytes stay distinct, as hex unless they are text", async () => {
  const { data, reading } = await readRatings(fixture("bytes.parquet"));
  expect(data).toMatchObject({ userIds: ["ana", "bo"], itemIds: ["ff01", "fe01"], weights: Float32Array.of(3, 4) });
  expect(reading.guests).toBe(1);
});

test("pairs keep every row", async () => {
  expect([...(await readPairs(POLARS)).users]).toEqual([0, 1, 2, 2, 2]);
});

test.each([
  ['row 2, column "rating": expected a rating from 1 to 5, found "0"', POLARS, { scale: [1, 5] }],
  ['row 1, column "title": expected a rating', POLARS, { columns: ["rating=title"] }],
  ['"item" holds structs', fixture("struct-ids.parquet"), {}],
  ['"genres" holds structs', POLARS, { items: fixture("struct-genres.parquet") }],
  ["has only 5 columns", POLARS, { columns: "user,item,-,-,-,rating".split(",") }],
  ["truncated or corrupt", file(readFileSync(POLARS).subarray(0, -20)), {}],
  ["Unpack it first", file(gzipSync(readFileSync(POLARS))), {}],
])("refuses: %s", async (message, path, options) => {
  await expect(readRatings(path, options)).rejects.toThrow(message);
});
