import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { zip } from "../../../packages/ingest/test/files.ts";
import { workspace } from "./run.ts";

const { folder, run, json, write } = workspace();
let cases = 0;

/** Writes the files into a new folder, and returns the path of the first. */
function place(files) {
  const directory = join(folder, `case-${cases++}`);
  mkdirSync(directory);
  if (typeof files === "string" || Buffer.isBuffer(files)) files = { "ratings.csv": files };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(directory, name), content);
  return join(directory, Object.keys(files)[0]);
}

/** The ratings as the command read them. A stranger's rating stands in for a held-out set. */
function rowsIn(files, ...flags) {
  const validation = write("stranger.csv", flags.length > 0 ? "98,3,99" : "99,98,3");
  const data = [place(files), "--feedback", "ratings", "--validation", validation];
  return json("train", ...data, "--model", "mean", ...flags).exploration.firstRows;
}

const DAY = 1_577_923_200;
const row = (user, item, rating, more = {}) => ({ user, item, rating, ...more });
const PLAIN = [row("1", "2", 3.5), row("4", "5", 1)];
const TIMED = [row("1", "2", 3.5, { time: DAY })];
const AMELIE = [row("1", "2", 3.5, { title: "Amélie (2001)", genres: ["Comedy"] })];
const MOVIES = "2::Amélie (2001)::Comedy\n";
const LATIN = Buffer.from(`${MOVIES}3::Cité des enfants perdus, La (1995)::Drama\n`, "latin1");
const IDS = ["0", "007", "7", "9007199254740993", "9007199254740992", "__proto__"];

test.each([
  ["a zip", { "ml.zip": zip({ "ml/ratings.dat": "1::2::3.5\n", "ml/movies.dat": MOVIES, "__MACOSX/x": "" }) }, AMELIE],
  ["gzip", { "ratings.dat.gz": gzipSync("1::2::3.5\n"), "movies.dat": MOVIES }, AMELIE],
  ["a BOM, a title, CRLF and blanks", "\ufeffMy club\r\nuser|item|rating\r\n1|2|3.5\r\n\r\n4|5|1", PLAIN],
  ["columns in any order", ",Book-Rating,note,ISBN,User-ID\n0,3.5,x,2,1\n1,1,y,5,4\n", PLAIN],
  ["no header", "1 2 3.5\n4 5 1\n", PLAIN],
  ["--columns", "2\t3.5\t1\n5\t1\t4\n", PLAIN, "--columns", "item,rating,user"],
  ["joined titles", '"","userId","movieId","rating","title","genres"\n"1",1,2,3.5,"Amélie (2001)","Comedy"\n', AMELIE],
  ["a decimal comma", '"7";"034545104X";"3,5"\n', [row("7", "034545104X", 3.5)]],
  ["milliseconds", `1,2,3.5,${DAY}000\n`, TIMED],
  ["a time with grouped digits", "1\t2\t3.5\t1,577,923,200\n", TIMED],
  ["an ISO date-time", "1,2,3.5,2020-01-02T01:00:00+01:00\n", TIMED],
  ["Latin-1", { "r.dat": "1::2::3.5\n", "movies.dat": LATIN }, AMELIE],
  ["UTF-16", { "r.dat": "1::2::3.5\n", "movies.dat": Buffer.from(`\ufeff${MOVIES}`, "utf16le") }, AMELIE],
  ["a bare quote", { "r.dat": "1::2::3\n", "movies.dat": '2::"A: B (1995) (V)::X\n' }, [{ title: '"A: B (1995) (V)' }]],
  ["awkward ids", IDS.map((id) => `${id},1,2\n`).join(""), IDS.map((id) => row(id, "1", 2))],
  ["ids as floats", { "r.csv": "1.0,2.0,3.5\n", "movies.dat": MOVIES }, AMELIE],
  ["any scale", "1,2,0\n4,5,-10\n6,7,100\n", [{ rating: 0 }, { rating: -10 }, { rating: 100 }]],
  ["missing ratings", "1,2,3.5\n1,3,NA\n1,4,\n4,5,1\n", PLAIN],
  ["a pair twice", `1,2,3.5,${DAY}\n1,2,1,${DAY - 1}\n`, TIMED],
])("reads %s", (_, files, expected, ...flags) => {
  expect(rowsIn(files, ...flags)).toMatchObject(expected);
});

test.each([
  ["day-first or month-first", "1,2,3,01/02/2024\n"],
  ['ratings.csv, line 2, column 3: expected a rating, found "4.5x"', "1,2,3\n1,3,4.5x\n"],
  ['found "Infinity"', "1,2,Infinity\n"],
  ["line 3, column 3: expected 3 fields", "1,2,3\n1,4,3\n1,3\n"],
  ["matches none of the items", { "r.csv": "1,9,3\n", "movies.dat": MOVIES }],
  ["is empty", ""],
  ["a header but no rows", "user,item,rating\n"],
  ["Git LFS pointer", "version https://git-lfs.github.com/spec/v1\n"],
  ["HTML", "<!DOCTYPE html><title>404</title>"],
  ["truncated or corrupt", gzipSync("1,2,3\n").subarray(0, -4)],
  ["CRC mismatch", zip({ "ratings.csv": "1,2,3\n" }, { crc: 1 })],
])("refuses a file: %s", (message, files) => {
  expect(run("inspect", place(files))).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("inspect counts what was dropped, merged and covered", () => {
  const { reading } = json("inspect", place({ "r.csv": "1,2,3\n1,2,4\n1,3,NA\n1,4,5\n", "movies.dat": MOVIES }));
  expect(reading).toMatchObject({ dropped: 1, merged: 1, catalogue: { matched: 1 } });
});

test("validation and pairs files name ids as the training file did", () => {
  const training = write("ids.csv", "user,item,rating", "007,1,5", "8,1,1");
  const other = write("other.csv", "item;user;rating", '"1";" 007";4', "1.0;8.0;2", "1;7;3");
  expect(json("train", training, "--validation", other, "--model", "mean").split.unknown).toBe(1);
  json("fit", training, "--model", "baseline", "--out", "ids.matinee");
  expect(run("predict", "ids.matinee", other).stdout.match(/true|false/g)).toEqual(["false", "false", "true"]);
});

test("a report on books never speaks of movies", () => {
  const rows = Array.from({ length: 200 }, (_, at) => {
    const book = at % 20;
    return `${Math.floor(at / 20)},${book},${(at * at) % 7},Book ${book},${1950 + book},${book % 3 ? "Poetry" : ""}`;
  });
  json(
    "train",
    write("books.csv", "user,book_id,rating,title,year,genres", ...rows),
    "--model",
    "capstone",
    "--report",
    "--out",
    "books",
  );
  const prose = readFileSync(join(folder, "books/REPORT.md"), "utf8").replace(
    /`[^`\n]+`|reg-movie-user|MovieLens/g,
    "",
  );
  expect(prose).toContain("Item age");
  expect(prose).not.toMatch(/movie|film/i);
});
