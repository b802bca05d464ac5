import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { latestOfEachPair } from "@matinee/core";
import { describe, expect, test } from "vitest";
import { fingerprint, type ReadOptions, readPairs, readRatings } from "../src/index.ts";
import { file, folder, rowsOf, zip } from "./files.ts";

const read = async (text: string | Buffer, options?: ReadOptions) =>
  rowsOf(latestOfEachPair((await readRatings(file(text), options)).data));
const CSV = "userId,movieId,rating\n1,10,4.5\n2,20,3\n";
const ROWS = [
  ["1", "10", 4.5],
  ["2", "20", 3],
];

describe("layouts", () => {
  test.each(
    Object.entries({
      "double colons": "1::10::4.5\n2::20::3\n",
      tabs: "1\t10\t4.5\n2\t20\t3\n",
      semicolons: "1;10;4,5\n2;20;3\n",
      pipes: "1|10|4.5\n2|20|3\n",
      spaces: " 1   10 4.5\n 2   20 3\n",
      "padded commas": "1, 10, 4.5\n2, 20, 3\n",
      quotes: '"1","10","4.5"\n"2","20","3"\n',
      "CRLF, a BOM and no final newline": "\ufeff1,10,4.5\r\n2,20,3",
      "CR alone": CSV.replaceAll("\n", "\r"),
      "blank lines": "\n1,10,4.5\n\n,,\n2,20,3\n\n",
      "a title": `Exported ratings, 2024\n\n${CSV}`,
      "a title and no header": "My ratings\n1,10,4.5\n2,20,3\n",
      "a shuffled header": "Book-Rating,note,ISBN,User-ID\n4.5,x,10,1\n3,y,20,2\n",
      "snake case": "book_id,USER_ID,rating\n10,1,4.5\n20,2,3\n",
      "some unknown names": "user,what,verdict\n1,10,4.5\n2,20,3\n",
      "a pandas index": ",user,item,rating\n0,1,10,4.5\n1,2,20,3\n",
      "write.table's row numbers": '"user" "item" "rating"\n"1" 1 10 4.5\n"2" 2 20 3\n',
      "UTF-16": Buffer.from(`\ufeff${CSV}`, "utf16le"),
      "UTF-16, big-endian": Buffer.from(`\ufeff${CSV}`, "utf16le").swap16(),
    }),
  )("%s", async (_, text) => expect(await read(text)).toEqual(ROWS));

  test("the columns option, by position and by name", async () => {
    expect(await read("4.5,x,10,1\n3,y,20,2\n", { columns: ["rating", "-", "item", "user"] })).toEqual(ROWS);
    expect(await read("b,a,c,rating\n10,1,x,4.5\n20,2,y,3\n", { columns: ["user=a", "item=b"] })).toEqual(ROWS);
    for (const columns of [["user", "film"], ["user", "user"], ["user=nobody"], ["user", "rating"]]) {
      await expect(read(CSV, { columns })).rejects.toMatchObject({ code: "BAD_OPTION" });
    }
  });

  const files = { "ratings.csv": CSV, "movies.csv": "movieId,title,genres\n10,Heat (1995),Crime\n" };
  const wrapped = zip({
    "__MACOSX/ml/._ratings.csv": "x",
    "ml/ratings.csv": CSV,
    "ml/movies.csv": files["movies.csv"],
  });
  test.each(
    Object.entries({
      folder: () => folder(files),
      file: () => join(folder(files), "ratings.csv"),
      gzip: () => folder({ "ratings.csv.gz": gzipSync(CSV), "movies.csv": files["movies.csv"] }),
      zip: () => file(zip(files), "ml.zip"),
      "zip with a wrapper": () => file(wrapped, "ml.zip"),
      "folder that holds a zip": () => folder({ "ml.zip": wrapped }),
    }),
  )("a %s", async (_, path) => {
    const { data, reading } = await readRatings(path());
    expect(rowsOf(data)).toEqual(ROWS);
    expect([...data.catalogue]).toEqual([["10", { title: "Heat (1995)", year: 1995, genres: ["Crime"] }]]);
    expect(reading).toMatchObject({ header: true, columns: { user: "userId" }, catalogue: { matched: 1 } });
  });
});

describe("values", () => {
  test("quoted fields with a decimal comma", async () => {
    expect(await read('"7";"034545104X";"3,5"')).toEqual([["7", "034545104X", 3.5]]);
  });

  test("ids stay as written", async () => {
    const ids = ["0", "007", "7", "9007199254740993", "9007199254740992", "__proto__", crypto.randomUUID()];
    const { data } = await readRatings(file(ids.map((id) => `${id},${id},1\n`).join("")));
    expect([data.userIds, data.itemIds]).toEqual([ids, ids]);
  });

  test("ratings stay as written", async () => {
    const rows = await read("a,a,0\na,b,-10\na,c,100\na,d,.25\n");
    expect(rows.map((row) => row[2])).toEqual([0, -10, 100, 0.25]);
  });

  test.each([
    "1706702400",
    "1706702400000",
    "2024-01-31T12:00:00Z",
    "2024-01-31 12:00:00",
    "2024-01-31T13:30:00.000+01:30",
    "31/01/2024 12:00",
    "1/31/24 12:00 PM",
    "31 Jan 2024 12:00",
  ])("the time %s", async (time) => expect(await read(`1,2,3,${time}`)).toEqual([["1", "2", 3, 1706702400]]));

  test.each(["2024-01-31", "20240131", "45322"])("the date %s", async (date) => {
    expect(await read(`user,item,rating,date\n1,2,3,${date}`)).toEqual([["1", "2", 3, 1706659200]]);
  });

  test("unrated rows are dropped, with their ids, and counted", async () => {
    const { data, reading } = await readRatings(file("9,90,NA\n1,10,4.5\n8,80,\n2,20,3\n"));
    expect([rowsOf(data), data.userIds, reading.dropped]).toEqual([ROWS, ["1", "2"], 2]);
  });

  test("the latest of repeated ratings stands", async () => {
    const { data, reading } = await readRatings(file("1,10,5,200\n1,10,1,100\n"));
    expect([rowsOf(latestOfEachPair(data)), data.users.length, reading.merged]).toEqual([[["1", "10", 5, 200]], 2, 1]);
    expect(await read("1,10,5\n1,10,1\n")).toEqual([["1", "10", 1]]);
  });

  test("an accent that first appears megabytes into a Latin-1 file", async () => {
    const text = `${"1,Heat,4\n".repeat(300_000)}2,Le fabuleux destin d'Amélie Poulain,5\n`;
    expect((await read(Buffer.from(text, "latin1")))[1]).toEqual(["2", "Le fabuleux destin d'Amélie Poulain", 5]);
  });

  test("the fingerprint follows the data, not the file", async () => {
    const texts = [CSV, "1::10::4.5\n2::20::3", CSV.replace("4.5", "4"), CSV.replace("20", "21")];
    const prints = await Promise.all(texts.map(async (text) => fingerprint((await readRatings(file(text))).data)));
    expect(prints.map((print) => prints.indexOf(print))).toEqual([0, 0, 2, 3]);
  });
});

describe("bad input", () => {
  const gzipped = gzipSync(CSV);
  test.each([
    [`${CSV}3,30,4.5x\n`, 'ratings.csv, line 4, column 3: expected a rating, found "4.5x"'],
    ["1,10,Infinity\n2,20,3\n", 'line 1, column 3: expected a rating, found "Infinity"'],
    [`${CSV}3,30\n`, 'line 4, column 3: expected 3 fields, found 2 in "3,30"'],
    [`${CSV}3,30,4,5\n`, "line 4, column 4: expected 3 fields, found 4"],
    [`${CSV},30,4\n`, "line 4, column 1: expected a user id"],
    [`${CSV}"a\nb",1,1\n3,"30,4\n`, "line 6: a quotation mark is never closed"],
    ["1,2,3,01/02/2024\n", '"01/02/2024" could be day-first or month-first'],
    ["1,2,3,2024-02-30\n", "expected a Unix time or a date"],
    ["user,item,a,b\n1,2,3,4\n", "no rating column"],
    ["1,2,NA\n", "has no ratings"],
    ["", "is empty"],
    ["userId,movieId,rating\n", "a header but no rows"],
    ["version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n", "Git LFS pointer"],
    ["<!DOCTYPE html>\n<title>404</title>", "HTML"],
    [gzipped.subarray(0, -9), "truncated or corrupt"],
    [Buffer.concat([gzipped.subarray(0, -8), Buffer.alloc(8)]), "truncated or corrupt"],
    [zip({ "ratings.csv": CSV }).subarray(0, -30), "truncated or corrupt"],
    [zip({ "ratings.csv": CSV }, { crc: 1 }), "CRC mismatch"],
  ])("case %#", async (content, message) => {
    await expect(read(content)).rejects.toMatchObject({ code: "BAD_DATA", message: expect.stringContaining(message) });
  });

  test("a rating off the scale", async () => {
    await expect(read(CSV, { scale: [1, 4] })).rejects.toThrow("line 2, column 3: expected a rating from 1 to 4");
  });

  test("a missing path, or a folder with no ratings", async () => {
    await expect(readRatings(join(folder(), "absent"))).rejects.toMatchObject({ code: "NOT_FOUND" });
    await expect(readRatings(folder())).rejects.toMatchObject({ code: "NOT_FOUND" });
  });

  test("an endless line", async () => {
    await expect(read("x".repeat(5e6))).rejects.toMatchObject({ code: "TOO_LARGE" });
    await expect(read(`${"1,2,3\n".repeat(1e4)}${"x".repeat(5e6)}`)).rejects.toMatchObject({ code: "TOO_LARGE" });
  });
});

test.each([
  ["b,x\na,y\nb,x\n", undefined],
  ["b,x,5\na,y,NA\nb,x,1\n", undefined],
  ["b,x,1000000001\na,y,1000000002\nb,x,1000000003\n", [1000000001, 1000000002, 1000000003]],
  ["b,x,5,1\na,y,,2\nb,x,1,3\n", [1, 2, 3]],
  ["item,rating,user\nx,bad,b\ny,,a\nx,1,b\n", undefined],
])("pairs keep every row of %j", async (text, times) => {
  expect(await readPairs(file(text))).toEqual({
    users: Int32Array.of(0, 1, 0),
    items: Int32Array.of(0, 1, 0),
    userIds: ["b", "a"],
    itemIds: ["x", "y"],
    times: times && Float64Array.from(times),
  });
});
