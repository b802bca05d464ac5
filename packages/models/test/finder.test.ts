import { expect, test } from "vitest";
import { fit, toDataset } from "../src/index.ts";

const TITLES = [
  "Matrix, The (1999)",
  "Amelie (Fabuleux destin d'Amélie Poulain, Le) (2001)",
  "Seven (a.k.a. Se7en) (1995)",
  "Heat (1995)",
  "Heat (1972)",
  "(500) Days of Summer (2009)",
  "Star Wars: Episode V - The Empire Strikes Back (1980)",
  "Dumb & Dumber (1994)",
  "Avventura, L' (Adventure, The) (1960)",
  "Lord of the Rings: The Two Towers, The (2002)",
  "300 (2007)",
  "Hamlet (1990)",
  "Hamlet (1991)",
];
const data = toDataset(TITLES.map((_, item) => ({ user: "a", item, rating: 1 + (item % 5) })));
const catalogue = TITLES.map((title, at) => ({
  title,
  year: Number(title.slice(-5, -1)),
  genres: [],
  imdbId: at === 0 ? 133093 : undefined,
}));
const model = await fit(
  { ...data, catalogue: new Map(data.itemIds.map((id, at) => [id, catalogue[at]])) },
  { model: "movie-user" },
);

/** The one item that a query marks as rated. */
function matchOf(query) {
  const left = model.recommend({ ratings: [{ ...query, rating: 3 }] }, { count: 99 }).map(({ title }) => title);
  return TITLES.findIndex((title) => !left.includes(title));
}

test.each([
  [{ item: 3 }, 3],
  [{ item: "The Matrix" }, 0],
  [{ item: "matrix (1999)" }, 0],
  [{ title: "Something else", imdbId: 133093 }, 0],
  [{ title: "Amélie", year: 2001 }, 1],
  [{ title: "Le Fabuleux Destin d’Amélie Poulain" }, 1],
  [{ title: "Se7en", year: 1995 }, 2],
  [{ title: "Heat", year: 1996 }, 3],
  [{ title: "500 Days of Summer" }, 5],
  [{ title: "The Empire Strikes Back", year: 1980 }, 6],
  [{ title: "Dumb and Dumber" }, 7],
  [{ title: "L'Avventura", year: 1960 }, 8],
  [{ title: "The Lord of the Rings: The Two Towers", year: 2002 }, 9],
  [{ title: "300", year: 2006 }, 10],
  [{ title: "Hamlet", year: 1991 }, 12],
  [{ title: "Heat" }, -1],
  [{ title: "Heat", year: 1986 }, -1],
  [{ title: "The Matrix", imdbId: 1 }, -1],
  [{ title: "The Empire Strikes Back" }, -1],
  [{ item: "300" }, -1],
])("%j is item %i", (query, expected) => {
  expect(matchOf(query)).toBe(expected);
});

test("what does not match is listed, with its candidates", () => {
  const ratings = ["Heat", "Barbie", "Seven"].map((title) => ({ title, rating: 4 }));
  expect(model.foldIn({ ratings })).toEqual({
    matched: 1,
    unmatched: [
      {
        rating: ratings[0],
        candidates: [
          { item: "3", title: TITLES[3] },
          { item: "4", title: TITLES[4] },
        ],
      },
      { rating: ratings[1], candidates: [] },
    ],
  });
  expect(() => model.similar("heat")).toThrow(/"3" {2}"Heat \(1995\)"\n {2}"4" {2}"Heat \(1972\)"/);
  expect(() => model.similar("towers")).toThrow(/come close:\n {2}"9" /);
});

test("ratings out of another top are rescaled", () => {
  expect(model.predict({ ratings: [{ item: 0, rating: 8 }], outOf: 10 }, 1)).toBe(
    model.predict({ ratings: [{ item: 0, rating: 4 }] }, 1),
  );
});

test("a renamed product is found by its code, or by its number where the other rows bear the numbers out", async () => {
  const items = ["SKU-25", 1, 2, 3, 4, 5, 6].map((id, at) => ({ id, title: `Pan of size ${"abcdefg"[at]}` }));
  const shop = await fit(
    items.map(({ id }) => ({ user: "a", item: id })),
    { model: "popular", items },
  );
  const lastOf = (...rows) =>
    shop
      .findItems(rows)
      .at(-1)
      .map(({ item }) => item);
  const sound = items.slice(1, 6).map(({ id, title }) => ({ item: id, title }));
  expect(lastOf({ item: "SKU-25", title: "RECALLED" })).toEqual(["SKU-25"]);
  expect(lastOf({ item: 6, title: "RECALLED" })).toEqual([]);
  expect(lastOf(...sound, { item: 6, title: "RECALLED" })).toEqual(["6"]);
});
