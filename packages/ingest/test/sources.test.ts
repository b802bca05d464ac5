import { cpSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readPairs, readRatings, readTable } from "../src/index.ts";
import { file, folder, rowsOf, zip } from "./files.ts";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
const read = async (path, options?) => rowsOf((await readRatings(path, options)).data);
const lines = (...rows) => `${rows.join("\n")}\n`;

const CSV = lines("user,item,rating", "ana b,x,4", "ana b,y,2", "cy,x,4");
const ROWS = [
  ["ana b", "x", 4],
  ["ana b", "y", 2],
  ["cy", "x", 4],
];
const FIFTH_OF_JANUARY = 18_266 * 86_400;
const TIMED_ROWS = [
  ["9007199254740993", "007", Math.fround(4.1), FIFTH_OF_JANUARY + 36_000],
  ["7", "a;b, c", 2, FIFTH_OF_JANUARY + 1],
];

describe("folders and zips", () => {
  test.each(["arrow", "arrow-partitioned", "duckdb"])("the Parquet folder %s", async (name) => {
    expect((await read(fixture(name))).sort()).toEqual(ROWS);
  });

  test("Parquet files are one table only if just their numbers differ", async () => {
    const part = readFileSync(fixture("duckdb/data_0.parquet"));
    const shards = folder({ "train-0-of-2.parquet": part, "train-1-of-2.parquet": part });
    expect((await readPairs(shards)).users).toHaveLength(6);
    await expect(read(folder({ "train-0.parquet": part, "test-0.parquet": part }))).rejects.toThrow("test-0.parquet");
  });

  test.each(["ratings.csv", "/ratings.csv", "./data/ratings.csv"])('a zip of "/" and %s', async (name) => {
    expect(await read(file(zip({ "/": "", [name]: CSV }), "export.zip"))).toEqual(ROWS);
  });

  test.each([
    ["zip", (files) => file(zip(files), "export.zip")],
    ["folder", folder],
  ])("a %s of several tables lists them, and one can be named", async (_, make) => {
    const path = make({ "spring.csv": CSV, "autumn.tsv": "1\t2\t3\n", "README.md": "Hello" });
    const { message } = await read(path).catch((error) => error);
    expect(message.match(/(?<=")[\w.]+(?=")/g).sort()).toEqual(["autumn.tsv", "spring.csv"]);
    expect(await read(join(path, "spring.csv"))).toEqual(ROWS);
    await expect(read(join(path, "winter.csv"))).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("a catalogue is never guessed to be the ratings file of a zip", async () => {
    const items = file(zip({ "ratings.csv": CSV, "films.csv": "item,title\nx,Heat\n" }), "all.zip");
    await expect(read(file(CSV), { items })).rejects.toThrow("Name the table");
  });
});

describe("workbooks", () => {
  test("the one sheet that is a table is read, also from a zip or a folder", async () => {
    const bytes = readFileSync(fixture("workbooks/one.xlsx"));
    const paths = [file(bytes, "a.xlsx"), file(zip({ "a.xlsx": bytes }), "a.zip"), folder({ "a.xlsx": bytes, b: "" })];
    for (const path of paths) expect(await read(path)).toEqual(TIMED_ROWS);
  });

  test("a sheet of movies is the catalogue", async () => {
    const { data } = await readRatings(fixture("workbooks/with-movies.xlsx"));
    expect(rowsOf(data)).toEqual(TIMED_ROWS);
    expect(data.catalogue.get("007")).toMatchObject({ year: 2001, genres: ["Comedy", "Romance"] });
  });

  test("several sheets are listed, and a fault has its sheet and row", async () => {
    const path = fixture("workbooks/years.xlsx");
    await expect(read(path)).rejects.toThrow('"Spring", "Autumn"');
    expect(await read(join(path, "Spring"))).toEqual([TIMED_ROWS[0]]);
    await expect(read(join(path, "Autumn"))).rejects.toThrow("years.xlsx/Autumn, line 4, column 3");
  });

  test("a damaged one is refused", async () => {
    const bytes = readFileSync(fixture("workbooks/one.xlsx"));
    for (const content of [bytes.subarray(0, -40), zip({ "xl/workbook.xml": "<a" })]) {
      await expect(read(file(content, "a.xlsx"))).rejects.toMatchObject({ code: "BAD_DATA" });
    }
  });
});

describe("JSON Lines", () => {
  const JSON_LINES = lines(
    '{"user": 9007199254740993, "item": "007", "rating": 4.1, "time": "2020-01-05T11:00:00+01:00"}',
    "",
    `{"time": ${FIFTH_OF_JANUARY + 1}, "rating": "2", "item": "a;b, c", "user": 7, "review": {"text": "a\\nb"}}`,
  );

  test.each([
    ["plain", JSON_LINES],
    ["with a byte-order mark and CRLF", `\ufeff${JSON_LINES.replaceAll("\n", "\r\n")}`],
    ["gzipped", gzipSync(JSON_LINES)],
    ["zipped", zip({ "reviews.json": JSON_LINES })],
  ])("%s", async (_, content) => expect(await read(file(content, "reviews"))).toEqual(TIMED_ROWS));

  test("a key may first appear late", async () => {
    const early = Array.from({ length: 50_000 }, (_, user) => `{"user":${user},"item":1}`);
    const table = await readTable(file(lines(...early, '{"user":0,"item":2,"rating":5}')));
    expect([table[0], table[1], table.at(-1)].join(" ")).toBe("user,item,rating 0,1, 0,2,5");
  });

  test("a catalogue beside the ratings", async () => {
    const movies = '{"item": "x", "title": "Heat (1995)", "genres": ["Crime", "Drama"]}';
    const { data } = await readRatings(folder({ "ratings.csv": CSV, "movies.jsonl": movies }));
    expect(data.catalogue.get("x")).toMatchObject({ year: 1995, genres: ["Crime", "Drama"] });
  });

  test.each([
    [`${JSON_LINES}{"user": 1, "item": 2, "rating": "good"}`, "line 4, column 3"],
    [`${JSON_LINES}{"user": 1, "ite`, "line 4: expected a JSON object"],
    [`${JSON_LINES}[1, 2, 3]`, "line 4: expected a JSON object"],
    ['{"user": {"0": 1}, "item": {"0": 2}}', "is JSON, not a table"],
  ])("fault %#", (content, message) => expect(read(file(content))).rejects.toThrow(message));
});

describe("a file that is rewritten while it is read", () => {
  test.each([
    ["other values", (text) => text.replaceAll(",4\n", ",3\n")],
    ["a cut", (text) => text.slice(0, 1_500_003)],
  ])("with %s", async (_, change) => {
    const text = Array.from({ length: 300_000 }, (_, row) => `${row},${row % 50},${1 + (row % 5)}\n`).join("");
    const path = file(text);
    utimesSync(path, 0, 0);
    const onProgress = () => writeFileSync(path, change(text));
    await expect(read(path, { onProgress })).rejects.toThrow("changed while it was being read");
  });

  test("in Parquet", async () => {
    const path = folder();
    cpSync(fixture("duckdb"), path, { recursive: true });
    const onProgress = () => utimesSync(join(path, "data_0.parquet"), 0, 0);
    await expect(read(path, { onProgress })).rejects.toThrow("changed while it was being read");
  });
});
