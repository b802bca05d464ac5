import { expect, test } from "vitest";
import { readItemList, readOwnRatings } from "../src/index.ts";
import { file, zip } from "./files.ts";

const read = (...lines) => readOwnRatings(file(lines.join("\r\n"), "mine.csv"));

test("a Letterboxd export", async () => {
  expect(
    await read(
      "Date,Name,Year,Letterboxd URI,Rating",
      '1970-01-02,"Paris, Texas",1984,uri,4.5',
      "1970-01-02,Heat,1995,uri,",
    ),
  ).toEqual({
    ratings: [
      { title: "Paris, Texas", year: 1984, rating: 4.5, time: 86_400 },
      { title: "Heat", year: 1995, time: 86_400 },
    ],
    outOf: 5,
    dropped: 0,
  });
});

test("an IMDb export", async () => {
  const header = "Const,Your Rating,Date Rated,Title,Original Title,URL,Title Type,IMDb Rating,Runtime (mins),Year";
  expect(await read(header, "tt0113277,9,1970-01-03,Heat,Heat,url,Movie,8.3,170,1995")).toEqual({
    ratings: [
      {
        imdbId: 113277,
        title: "Heat",
        originalTitle: "Heat",
        titleType: "Movie",
        year: 1995,
        rating: 9,
        time: 172_800,
      },
    ],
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
  [["1,50,4", "2,50,3"], /more than one user/],
])("%j is refused", async (lines, message) => {
  await expect(read(...lines)).rejects.toThrow(message);
});

test("Letterboxd's zip gives what was rated and what was only watched, but not the watchlist", async () => {
  const films = (...names) => ["Name,Year,Letterboxd URI", ...names.map((name) => `${name},1979,uri`)].join("\n");
  const archive = zip({
    "profile.csv": "Username\nana",
    "ratings.csv": "Name,Year,Letterboxd URI,Rating\nAlien,1979,uri,4",
    "watched.csv": films("Alien", "Stalker"),
    "watchlist.csv": films("Manhattan"),
    "likes/films.csv": films("Alien"),
  });
  expect(await readOwnRatings(file(archive, "export.zip"))).toEqual({
    ratings: [
      { title: "Alien", year: 1979, rating: 4 },
      { title: "Stalker", year: 1979 },
    ],
    outOf: 5,
    dropped: 0,
  });
});

test("a watchlist is not seen, but it can be a list to exclude", async () => {
  const path = file("Name,Year,Letterboxd URI\nAlien,1979,uri", "watchlist.csv");
  expect(await readOwnRatings(path)).toMatchObject({ ratings: [], dropped: 1 });
  expect(await readItemList(path)).toEqual([{ title: "Alien", year: 1979 }]);
});

test("on Goodreads 0 is no rating, and a book to read is not read", async () => {
  const rows = ["5,Emma,0,4.1,to-read", "6,Dune,0,4.2,read", "7,Ulysses,2,3.7,read"];
  expect(await read("Book Id,Title,My Rating,Average Rating,Exclusive Shelf", ...rows)).toEqual({
    ratings: [
      { item: 6, title: "Dune" },
      { item: 7, title: "Ulysses", rating: 2 },
    ],
    outOf: 5,
    dropped: 1,
  });
});

test("an older IMDb export", async () => {
  const header = "position,const,description,Title,Title type,You rated,IMDb Rating,Year";
  expect(await read(header, "1,tt0078748,,Alien,Feature Film,7,8.5,1979", "2,tt1,,Later,Feature Film,,6,2001")).toEqual(
    {
      ratings: [{ imdbId: 78748, title: "Alien", titleType: "Feature Film", year: 1979, rating: 7 }],
      outOf: 10,
      dropped: 1,
    },
  );
});

test.each([
  [["9::12::4::1600000000"], [{ item: "12", rating: 4, time: 16e8 }]],
  [["12,4,1600000000"], [{ item: "12", rating: 4, time: 16e8 }]],
  [
    ["12 4", "13 0"],
    [
      { item: "12", rating: 4 },
      { item: "13", rating: 0 },
    ],
  ],
  [["Alien,1979,4"], [{ title: "Alien", year: 1979, rating: 4 }]],
  [
    ["Alien,4", "Heat,"],
    [{ item: "Alien", rating: 4 }, { item: "Heat" }],
  ],
  [["tent,1970-01-02"], [{ item: "tent", time: 86_400 }]],
  [
    ["ana,tent", "ana,stove"],
    [{ item: "tent" }, { item: "stove" }],
  ],
  [
    ["title", "Birds, The", "Heat"],
    [{ item: "Birds, The" }, { item: "Heat" }],
  ],
  [
    ["Apollo 13", "Fight Club", "Heat"],
    [{ item: "Apollo 13" }, { item: "Fight Club" }, { item: "Heat" }],
  ],
  [
    ["Scary Movie", "The Score"],
    [{ item: "Scary Movie" }, { item: "The Score" }],
  ],
  [
    ["Game, The", "Score, The"],
    [{ item: "Game, The" }, { item: "Score, The" }],
  ],
  [
    ["Alien,4,", "Heat,3,"],
    [
      { item: "Alien", rating: 4 },
      { item: "Heat", rating: 3 },
    ],
  ],
  [
    ["1,Alien", "2,Heat"],
    [
      { item: "1", title: "Alien" },
      { item: "2", title: "Heat" },
    ],
  ],
])("the columns of %j are told by what they hold", async (lines, rows) => {
  expect((await read(...lines)).ratings).toEqual(rows);
});
