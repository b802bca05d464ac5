import { beforeAll, expect, test } from "vitest";
import { workspace } from "./run.ts";

const { run, json, write } = workspace();
const FILMS = { 1: "Alien (1979)", 2: "Fargo (1996)", 3: "54 (1998)", 4: "Stalker (1979)", 54: "Casino (1995)" };

beforeAll(() => {
  const rows = Object.entries(FILMS).flatMap(([id, title], at) => [`a,${id},${1 + at},${title}`, `b,${id},3,${title}`]);
  json("fit", write("all.csv", "user,item,rating,title", ...rows), "--model", "movie-user", "--out", "films");
});

/** The items that a list lacks. */
function leftOut(...flags) {
  const listed = json("recommend", "films", ...flags).map(({ item }) => item);
  return Object.keys(FILMS).filter((id) => !listed.includes(id));
}

test.each([
  ["row numbers", ["Id,Title,Rating", "1,Stalker,5", "2,Barbie,4"], ["4"]],
  ["a number among titles", ["54,5", "Alien,4"], ["1"]],
  ["a number among ids", ["54,5", "1,4"], ["1", "54"]],
  ["a number under movieId", ["movieId,rating", "54,5"], ["54"]],
  ["an unrated film", ["Name,Year,Letterboxd URI,Rating", "Alien,1979,x,", "Fargo,1996,x,4"], ["1", "2"]],
  ["a book to read", ["Title,My Rating,Exclusive Shelf", "Alien,0,to-read", "Fargo,0,read"], ["2"]],
  ["four columns", ["7\t2\t5\t1600000000"], ["2"]],
  [
    "a series and a translation",
    [
      "Const,Your Rating,Title,Original Title,Title Type,Year",
      "tt1,2,Fargo,Fargo,TV Series,1997",
      "tt2,9,Сталкер,Stalker,Movie,1979",
    ],
    ["4"],
  ],
])("--ratings with %s", (_, lines, expected) => {
  expect(leftOut("--ratings", write("mine.csv", ...lines))).toEqual(expected);
});

test("--exclude-file takes an export, and leaves out all that a row could mean", () => {
  const excluding = (...lines) => leftOut("--user", "new", "--exclude-file", write("seen.csv", ...lines));
  expect(excluding("Date,Name,Year,Letterboxd URI", "2020-01-01,Alien,1979,x")).toEqual(["1"]);
  expect(excluding("54", "Fargo")).toEqual(["2", "3", "54"]);
});

test("a name that is both an id and a title is refused", () => {
  for (const args of [
    ["similar", "films", "54"],
    ["recommend", "films", "--all", "--exclude", "54"],
  ])
    expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringMatching(/could be any of these/) });
});

test("ids match exactly", () => {
  json("fit", write("shop.csv", "user,item,rating", "a,P-10-2,4", "a,xY,2"), "--model", "mean", "--out", "shop");
  expect(run("recommend", "shop", "--ratings", write("mine.csv", "P-1-02,4", "Xy,3")).stderr).toMatch(/Matched 0 of 2/);
});

test("many misses are counted, and all listed only under --json", () => {
  const file = write("many.csv", ...Array.from({ length: 40 }, (_, at) => `Unknown film ${at},3`));
  const { stderr } = run("recommend", "films", "--ratings", file);
  expect(stderr.match(/Not found/g)).toHaveLength(5);
  expect(stderr).toMatch(/35 more/);
  const full = run("recommend", "films", "--ratings", file, "--json");
  expect(full.stderr.match(/Not found/g)).toHaveLength(40);
  expect(JSON.parse(full.stdout)).toHaveLength(5);
});

test("predict counts its fallbacks", () => {
  const pairs = write("pairs.csv", "user,item", "a,1", "a,Alien", "c,2");
  expect(run("predict", "films", pairs).stderr).toMatch(/2 of 3 pairs got a fallback/);
});
