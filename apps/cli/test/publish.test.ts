import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { workspace } from "./run.ts";

const { folder, run, json, write } = workspace();
const read = (...path) => readFileSync(join(folder, ...path));

beforeAll(() => {
  // Item n has 3n users.
  const rows = [1, 2, 3, 4, 5].flatMap((item) =>
    Array.from({ length: 3 * item }, (_, user) => `person${user},item${item},${1 + ((user + item) % 5)}`),
  );
  json("fit", write("ratings.csv", "user,item,rating", ...rows), "--model", "mf", "--out", "whole.matinee");
});

test("export --public writes a model that the other commands use", () => {
  expect(json("export", "whole.matinee", "--public", "--out", "public.matinee")).toMatchObject({
    items: 2,
    minUsers: 10,
  });
  expect(json("export", "whole.matinee", "--public", "--min-users", "6", "--out", "public.matinee").items).toBe(4);
  expect(read("public.matinee").toString("latin1")).not.toMatch(/person|item1/);
  const list = json("recommend", "public.matinee", "--ratings", write("mine.csv", "item,rating", "item5,4"));
  expect(list.map(({ item }) => item).sort()).toEqual(["item2", "item3", "item4"]);
});

test.each([
  [["--out", "x"], /--public or --vectors/],
  [["--public", "--vectors", "--out", "x"], /cannot be used with/],
  [["--public", "--out", "whole.matinee"], /holds a model that is not public/],
  [["--public", "--out", "ratings.csv"], /something other than a model/],
])("export refuses %j", (flags, message) => {
  const before = [read("whole.matinee"), read("ratings.csv")];
  expect(run("export", "whole.matinee", ...flags).stderr).toMatch(message);
  expect([read("whole.matinee"), read("ratings.csv")]).toEqual(before);
});

test("site replaces its own earlier files, and keeps all others", () => {
  json("site", "whole.matinee", "--out", "www", "--min-users", "3");
  write("www/CNAME", "mine");
  json("site", "whole.matinee", "--out", "www");
  const [, , assets, ...others] = readdirSync(join(folder, "www")).sort();
  expect([read("www/CNAME").toString(), others]).toEqual(["mine\n", []]);
  expect(read("www/index.html").includes(assets)).toBe(true);
  expect(read("www", assets, "model.bin").toString("latin1")).not.toMatch(/person|item[123]/);
});

test("site leaves someone else's page alone", () => {
  mkdirSync(join(folder, "blog"));
  write("blog/index.html", "<!doctype html><p>My blog");
  expect(run("site", "whole.matinee", "--out", "blog").stderr).toMatch(/Will not write to/);
  expect(readdirSync(join(folder, "blog"))).toEqual(["index.html"]);
});
