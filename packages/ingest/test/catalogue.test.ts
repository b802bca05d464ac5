import { join } from "node:path";
import { expect, test } from "vitest";
import { readRatings, readTable } from "../src/index.ts";
import { file, folder } from "./files.ts";

async function firstItem(files: Record<string, string | Buffer>) {
  return (await readRatings(folder({ "ratings.dat": "1::1::5\n", ...files }))).data.catalogue?.get("1");
}

test.each([
  ["Mission: Impossible (1996)", 1996],
  ["Birds, The (1963)", 1963],
  ["96 Minutes (2011) ", 2011],
  ["Some Sequel (1995) (V)", 1995],
  ["Babylon 5", undefined],
  ['"Great Performances" Cats (1998)', 1998],
])("the title %s", async (title, year) => {
  const expected = { title: title.trim(), year, genres: ["Drama", "War"] };
  expect(await firstItem({ "movies.dat": `1::${title}::Drama|War\n` })).toEqual(expected);
  const csv = `movieId,title,genres\n1,"${title.replaceAll('"', '""')}",Drama|War\n`;
  expect(await firstItem({ "movies.csv": csv })).toEqual(expected);
});

test.each(["utf8", "latin1", "utf16le"] as const)("accents in %s", async (encoding) => {
  const movies = Buffer.from("1::Amélie (2001)::Comedy\n", encoding);
  expect(await firstItem({ "movies.dat": movies })).toMatchObject({ title: "Amélie (2001)" });
});

test("u.item's genre flags", async () => {
  const item = `1|Heat (1995)|01-Jan-1995||url|1|1|0|0|0|0|1${"|0".repeat(11)}|1\n`;
  expect(await firstItem({ "u.item": item })).toMatchObject({ genres: ["Action", "Crime", "Western"] });
});

test("a year column, links and no genres", async () => {
  const movies = "genres,year,title,movieId\n(no genres listed),1995,Heat,1\n";
  const item = await firstItem({ "movies.csv": movies, "links.csv": "movieId,imdbId,tmdbId\n1,0113277,949\n" });
  expect(item).toEqual({ title: "Heat", year: 1995, genres: [], imdbId: 113277 });
});

test("ratings joined with titles, as R writes them", async () => {
  const text = `"","userId","movieId","rating","timestamp","title","genres"
"1",1,5,4,838985046,"Birds, The (1963)","Horror|Thriller"
"2",2,5,3,838983525,"Birds, The (1963)","Horror|Thriller"\n`;
  const { data } = await readRatings(file(text, "edx.csv"));
  expect([...data.ratings]).toEqual([4, 3]);
  expect([...data.catalogue.values()]).toEqual([
    { title: "Birds, The (1963)", year: 1963, genres: ["Horror", "Thriller"] },
  ]);
});

test("a catalogue of other items is an error, unless it is replaced or skipped", async () => {
  const path = folder({ "ratings.dat": "1::1::5\n", "movies.dat": "2::Heat::Crime\n", "mine.txt": "id;name\n1;Up\n" });
  await expect(readRatings(path)).rejects.toThrow("matches none of the items");
  expect((await readRatings(path, { items: join(path, "mine.txt") })).data.catalogue?.get("1")?.title).toBe("Up");
  expect((await readRatings(path, { catalogue: false })).data.catalogue).toBeUndefined();
});

test("readTable gives every row", async () => {
  expect(await readTable(file('item;rating\r\n\r\n"A; B";4,5\r\n'))).toEqual([
    ["item", "rating"],
    ["A; B", "4,5"],
  ]);
});

test.each([
  'id,name,year,genre\n1,Up,2009,"Family, Comedy"\n',
  "id,name,release_date,genres\n1,Up,2009-05-29,Family;Comedy\n",
  `id,name,year,genres\n1,Up,2009.0,"['Family', 'Comedy']"\n`,
  "item_id:token\tmovie_title:token_seq\trelease_year:token\tclass:token_seq\n1\tUp\t2009\tFamily Comedy\n",
  "1,Up,2009,Family|Comedy\n",
])("the year and genres of %j", async (items) => {
  expect(await firstItem({ "items.csv": items })).toEqual({ title: "Up", year: 2009, genres: ["Family", "Comedy"] });
});

test("other columns become tags, of items and of users", async () => {
  const items = "sku,brand,tags,url\n1,Acme,light|green,https://example.org/1\n";
  const path = folder({ "ratings.dat": "1::1::5\n", "items.csv": items, "people.csv": "user_id,country\n1,NZ\n" });
  const { data } = await readRatings(path, { users: join(path, "people.csv") });
  expect(data.catalogue.get("1")).toEqual({ genres: [], tags: ["brand:Acme", "light", "green"] });
  expect(data.userInfo.get("1")).toEqual({ tags: ["country:NZ"] });
});
