import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readOwnRatings } from "../src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "matinee-own-"));
afterAll(() => rmSync(folder, { recursive: true }));
function read(...lines) {
  writeFileSync(join(folder, "mine.csv"), lines.join("\r\n"));
  return readOwnRatings(join(folder, "mine.csv"));
}

test("a Letterboxd export", async () => {
  expect(
    await read(
      "Date,Name,Year,Letterboxd URI,Rating",
      '1970-01-02,"Paris, Texas",1984,uri,4.5',
      "1970-01-02,Heat,1995,uri,",
    ),
  ).toEqual({
    ratings: [{ title: "Paris, Texas", year: 1984, rating: 4.5, time: 86_400 }],
    outOf: 5,
    dropped: 1,
  });
});

test("an IMDb export", async () => {
  const header = "Const,Your Rating,Date Rated,Title,Original Title,URL,Title Type,IMDb Rating,Runtime (mins),Year";
  expect(await read(header, "tt0113277,9,1970-01-03,Heat,Heat,url,Movie,8.3,170,1995")).toEqual({
    ratings: [{ imdbId: 113277, title: "Heat", year: 1995, rating: 9, time: 172_800 }],
    outOf: 10,
    dropped: 0,
  });
});

test.each([
  [["Heat,4.5"]],
  [["Heat\t4.5"]],
  [["My films", "Movie;Rating", "Heat;4,5"]],
  [["userId,movieId,rating", "7,Heat,4.5"]],
  [["Film,My Ratings", "Heat,4.5"]],
])("%j", async (lines) => {
  expect((await read(...lines)).ratings).toEqual([{ item: "Heat", rating: 4.5 }]);
});

test("a title that is also a column's name is no header", async () => {
  expect((await read("Heat,4", "Score,2", "Stars,3")).ratings).toEqual([
    { item: "Heat", rating: 4 },
    { item: "Score", rating: 2 },
    { item: "Stars", rating: 3 },
  ]);
});

test("ids and column names follow the rules of a ratings file", async () => {
  expect((await read("asin,overall", "7.0,4")).ratings).toEqual([{ item: "7", rating: 4 }]);
});

test.each([
  [["Heat,4", "Matrix, The,5"], /row 2: .*quotes/],
  [["item,rating", "Heat,good"], /row 2: expected a rating, found "good"/],
  [["user,item,rating", "1,Heat,4", "2,Heat,3"], /more than one user/],
  [["1,50,4"], /an item and a rating/],
])("%j is refused", async (lines, message) => {
  await expect(read(...lines)).rejects.toThrow(message);
});
