import { beforeAll, expect, test } from "vitest";
import { workspace } from "./run.ts";

const { run, json, write } = workspace();

const DAY = 86_400;
/** Two crowds of 20 each buy from their own 12 items, one a day for 6 days. Then a craze for i0, and later one for i12. */
const purchases = Array.from({ length: 240 }, (_, at) => {
  const [user, day] = [at % 40, Math.floor(at / 40)];
  return [`u${user}`, `i${(user % 2) * 12 + ((Math.floor(user / 2) + day) % 12)}`, 1.6e9 + day * DAY];
});
const craze = (item, day) => Array.from({ length: 30 }, (_, at) => [`${item}-fan${at}`, item, 1.6e9 + day * DAY]);
const log = write("log.csv", "user,item,time", ...purchases);
const crazes = write("crazes.csv", "user,item,time", ...purchases, ...craze("i0", 30), ...craze("i12", 60));
const brands = Array.from({ length: 24 }, (_, at) => [`i${at}`, ["Acme", "Bolt", "Cog"][at % 3]]);
const catalogue = write("catalogue.csv", "item,brand", ...brands);

const ids = (...numbers) => numbers.map((number) => `i${number}`).sort();
const listed = (...args) =>
  json(...args)
    .map(({ item }) => item)
    .sort();
const forFirst = (...flags) => listed("recommend", "shop", "--user", "u0", "-n", "99", ...flags);

beforeAll(() => expect(json("fit", log, "--items", catalogue, "--out", "shop").model).toBe("auto"));

test("--seen leaves out, allows or keeps to what the user has met", () => {
  expect(forFirst("--seen", "only")).toEqual(ids(0, 1, 2, 3, 4, 5));
  expect([forFirst().length, forFirst("--seen", "allow").length]).toEqual([18, 24]);
});

test("--among-file and --tag narrow a list", () => {
  const stock = write("stock.txt", "i0", "i7", "i20", "gone");
  expect(forFirst("--among-file", stock)).toEqual(ids(7, 20));
  expect(listed("similar", "shop", "i7", "--among-file", stock)).toEqual(ids(0, 20));
  expect(run("recommend", "shop", "--user", "u0", "--among-file", stock).stderr).toContain("Not found: gone");
  expect(forFirst("--among-file", write("sold-out.csv", "item"))).toEqual([]);
  expect(forFirst("--tag", "brand:Acme")).toEqual(ids(6, 9, 12, 15, 18, 21));
  expect(forFirst("--tag", "Acme", "--tag", "Bolt")).toHaveLength(12);
  expect(forFirst("--tag", "Nobody's")).toEqual([]);
});

test("--time gives the list of that day", () => {
  json("fit", crazes, "--model", "trending:days=2", "--out", "trends");
  const first = (...flags) => listed("recommend", "trends", "--user", "stranger", "-n", "1", ...flags);
  expect([first(), first("--time", "2020-10-20"), first("--time", `${1.6e9 + 35 * DAY}`)].flat()).toEqual([
    "i12",
    "i0",
    "i0",
  ]);
});

test.each([
  ["--time", "soon"],
  ["--time", ""],
  ["--seen", "never"],
])("%s '%s' is bad usage", (...flags) => {
  expect(run("recommend", "shop", "--user", "u0", ...flags).status).toBe(2);
});

test("similar takes a basket, and leaves it out", () => {
  expect(listed("similar", "shop", "i3", "i5", "-n", "1")).toEqual(ids(4));
});

test("explain names the events behind a recommendation", () => {
  const args = ["explain", "shop", "--ratings", write("cart.txt", "i5"), "--item", "i6"];
  expect(json(...args)).toEqual({
    item: "i6",
    score: expect.any(Number),
    influences: [{ item: "i5", title: "i5", effect: expect.any(Number) }],
  });
  expect(run(...args).stdout).toMatch(/^Its score.*Effect +Title\n *\+\S+ +i5\n$/s);
});

test("--all gives each user's own list, at any thread count, and skips those with none", () => {
  const all = (...flags) => run("recommend", "shop", "--all", "-n", "3", ...flags).stdout;
  expect(all("--threads", "1")).toBe(all("--threads", "2"));
  const own = json("recommend", "shop", "--user", "u0", "-n", "3");
  expect(all().split("\n").slice(0, 4)).toEqual([
    "user,rank,item,title,score",
    ...own.map(({ item, score }, at) => `u0,${at + 1},${item},${item},${score}`),
  ]);
  const buyers = json("recommend", "shop", "--all", "--seen", "only", "--among-file", write("one.txt", "i0"));
  expect(buyers.map(({ user }) => user)).toEqual(
    purchases
      .filter(([, item]) => item === "i0")
      .map(([user]) => user)
      .sort((a, b) => a.slice(1) - b.slice(1)),
  );
});

test.each([
  [["--split", "time"], "future"],
  [["--split", "next"], "next"],
  [["--split", "random"], "random"],
])("train %s tells auto that its goal is %s, unless the spec says", (flags, goal) => {
  const { models } = json("train", log, ...flags, "--model", "auto", "--model", "auto:goal=next");
  expect(models.map(({ options }) => options.goal)).toEqual([goal, "next"]);
});

test("on ratings, train, cv and tune score auto's lists and its ratings", () => {
  const rated = write(
    "rated.csv",
    "user,item,time,rating",
    ...purchases.map((row, at) => [...row, 1 + ((at % 7) % 5)]),
  );
  const scored = (command, ...flags) => json(command, rated, "--model", "auto:effort=fast", ...flags);
  const all = [scored("train").models[0], scored("cv", "--folds", "2").models[0], scored("tune").validation];
  for (const scores of all) expect(scores).toMatchObject({ rmse: expect.any(Number), ranking: { k: 10 } });
  expect(run("report").status).toBe(0);
});

test("under --repeats, again joins the default study", () => {
  const names = json("train", log, "--repeats").models.map(({ name }) => name);
  expect(names).toEqual(["popular", "trending", "again", "ials", "auto"]);
});

test("ratings can be read as events, and split by each user's next", () => {
  const results = json("train", "--feedback", "events", "--split", "next", "--model", "sequence");
  expect(results).toMatchObject({ data: { feedback: "events" }, rows: { validation: results.data.users } });
});

test("--year refuses two years with nothing between them", () => {
  expect(run("recommend", "shop", "--user", "u0", "--year", "19901999")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Write it as 1994, 1990..1999"),
  });
});
