import { expect, test } from "vitest";
import { Finder } from "../src/api/matching/finder.ts";
import { latestRatings, matchRows } from "../src/api/matching/own-rows.ts";

function finderOf(titles) {
  const itemIds = Array.isArray(titles) ? titles : Object.keys(titles);
  const catalogue = Array.isArray(titles) ? undefined : itemIds.map((id) => ({ title: titles[id], genres: [] }));
  const finder = new Finder({ itemIds, catalogue, itemCounts: itemIds.map(() => 1) });
  return { finder, find: (...queries) => finder.findAll(queries).map((found) => found.map((at) => itemIds[at])) };
}

const films = finderOf({
  1: "Alien (1979)",
  2: "Fargo (1996)",
  3: "Seven Samurai (1954)",
  4: "Star Wars: Episode IV - A New Hope (1977)",
  5: "54 (1998)",
  6: "1917 (2019)",
  7: "Roots (1977)",
  54: "Casino (1995)",
});

test("ids match exactly", () => {
  const { find } = finderOf(["A-10-2", "xY", "Alien", "Birds, The (1963)"]);
  expect(find({ item: "A-1-02" }, { title: "A-1-02" }, { item: "Xy" }, { item: "alien" })).toEqual([[], [], [], []]);
  expect(find({ title: "A-10-2" }, { title: "alien" }, { item: "The Birds" }).flat()).toEqual([
    "A-10-2",
    "Alien",
    "Birds, The (1963)",
  ]);
});

test.each([
  [{ item: 1, title: "Fargo" }, ["2"]],
  [{ item: 1, title: "Barbie" }, []],
  [{ item: 1, title: "Alien", year: 2030 }, []],
  [{ item: 4, title: "Star Wars" }, ["4"]],
  [{ item: "54" }, ["54", "5"]],
  [{ item: 54 }, ["54"]],
  [{ item: "54", title: "Casino" }, ["54"]],
  [{ title: "Die sieben Samurai", originalTitle: "Seven Samurai", year: 1954 }, ["3"]],
  [{ title: "Fargo", year: 1996, titleType: "TV Series" }, []],
  [{ title: "Fargo", year: 1996, titleType: "tvEpisode" }, []],
  [{ title: "Fargo", year: 1997, titleType: "TV Mini Series" }, []],
  [{ title: "Roots", year: 1977, titleType: "TV Mini Series" }, ["7"]],
])("%j could be %j", (query, expected) => {
  expect(films.find(query)).toEqual([expected]);
});

test("the rest of a list says whether a number is an id", () => {
  expect(films.find({ item: "54" }, { item: "1917" }, { item: "1" })).toEqual([["54"], [], ["1"]]);
  expect(films.find({ item: "54" }, { item: "1917" }, { item: "Alien" })).toEqual([["54", "5"], ["6"], ["1"]]);
});

const own = [
  { item: 2, rating: "8", time: 20 },
  { item: 1, weight: 3 },
  { item: 2, rating: 4, time: 10 },
];

test("rows keep their order and repeats, and the latest rating stands", () => {
  const { rows } = matchRows({ ratings: own, outOf: 10 }, films.finder, { min: 1, max: 5 });
  expect(rows).toEqual([
    { item: 1, rating: 4, time: 20, weight: Number.NaN },
    { item: 0, rating: undefined, time: Number.NaN, weight: 3 },
    { item: 1, rating: 2, time: 10, weight: Number.NaN },
  ]);
  expect(latestRatings(rows)).toEqual({ items: [1], ratings: [4], times: [20] });
});

test("with no scale, every row is an event", () => {
  expect(matchRows({ ratings: own }, films.finder).rows.map(({ rating }) => rating)).toEqual(Array(3).fill(undefined));
});

test.each([
  { item: 1, rating: 70 },
  { item: 1, rating: -1 },
  { item: 1, rating: "good" },
  { item: 1, weight: 0 },
  { rating: 3 },
  null,
])("%j is bad data", (row) => {
  expect(() => matchRows({ ratings: [row] }, films.finder, { min: 1, max: 5 })).toThrow(
    expect.objectContaining({ code: "BAD_DATA" }),
  );
});

test("a message holds only an excerpt of a long name", () => {
  expect(() => films.finder.findOne("x".repeat(1e4))).toThrow(/^.{0,120}$/);
});
