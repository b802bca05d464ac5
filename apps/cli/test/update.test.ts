import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "@matinee/models";
import { expect, test } from "vitest";
import { workspace } from "./run.ts";

const { folder, run, json, write } = workspace();
const rows = Array.from({ length: 600 }, (_, at) => [at % 30, Math.floor(at / 30)])
  .filter(([user, item]) => (user + 3 * item) % 5 > 0)
  .map(([user, item]) => `${user === 1 ? '"=O\'Neil, ""Jo"""' : `u${user}`},i${item},${(user + item) % 2 ? 1 : 5}`);
const items = write(
  "films.csv",
  "id,title,genres",
  ...Array.from({ length: 20 }, (_, at) => `i${at},Film ${at},${at % 2 ? "Odd" : "Even"}`),
);
const fitted = (name, model) =>
  json("fit", write("data.csv", "user,item,rating", ...rows), "--items", items, "--model", model, "--out", name).file;
const bytes = (name) => readFileSync(join(folder, name));

test("takes in events and items, and forgets a user", () => {
  const file = fitted("a.matinee", "mf");
  const events = write("new.csv", "user,item,rating", "ana,i1,5", "ana,i3,5", "ana,i5,5", "ana,i0,1", "ana,i2,1");
  const added = write("new-films.csv", "id,title,genres", "x,Oddity,Odd", "y,Evening,Even");
  expect(json("update", file, events, "--items", added, "--forget", "u17")).toEqual({
    file,
    events: 5,
    users: 1,
    items: 2,
    forgotten: 1,
  });
  const list = json("recommend", file, "--user", "ana", "-n", "99", "--caution", "0").map(({ item }) => item);
  expect(list).toHaveLength(17);
  expect(list.slice(0, 8)).toContain("x");
  expect(list.slice(-9)).toContain("y");
  expect(bytes(file).includes('"u17"')).toBe(false);
});

test("a bad batch, or a model that needs a refit, leaves the file as it was", () => {
  const events = write("bad.csv", "user,item,rating", "ana,i1,5", "ana,i2,50");
  for (const [model, message] of [
    ["baseline", /line 3/],
    ["knn-item", /needs a refit/],
  ]) {
    const before = bytes(fitted("b.matinee", model));
    const { status, stderr } = run("update", "b.matinee", events);
    expect([status > 0, stderr]).toEqual([true, expect.stringMatching(message)]);
    expect(bytes("b.matinee").equals(before)).toBe(true);
  }
});

test("vectors never replace a table of the user's own", () => {
  write("items.csv", "id,title");
  expect(run("export", fitted("c.matinee", "baseline"), "--vectors", "--out", ".").stderr).toMatch(/Will not write/);
  expect(`${bytes("items.csv")}`).toBe("id,title\n");
});

test("pgvector loads the vectors, and its inner products are the model's scores", (context) => {
  const bin = process.env.MATINEE_POSTGRES;
  if (!bin) context.skip("MATINEE_POSTGRES does not name a folder of PostgreSQL's programs, with pgvector");
  const file = fitted("d.matinee", "mf");
  expect(json("export", file, "--vectors", "--out", "vectors")).toMatchObject({ users: 30, items: 20 });
  chmodSync(folder, 0o777);
  // PostgreSQL refuses to run as root.
  const options = { cwd: folder, encoding: "utf8", ...(process.getuid() === 0 && { uid: 65534, gid: 65534 }) };
  const call = (program, ...args) => spawnSync(join(bin, program), args, options);
  expect(call("initdb", "-D", "db", "-U", "test", "--no-sync").stderr).not.toMatch(/error/);
  call("pg_ctl", "-D", "db", "-l", "db/log", "-o", `-h "" -k ${folder}`, "start");
  context.onTestFinished(() => call("pg_ctl", "-D", "db", "-m", "immediate", "stop"));
  const script = ["users", "items"].flatMap((table) => [
    `CREATE TABLE ${table} (id text PRIMARY KEY, embedding vector)`,
    `\\copy ${table} FROM 'vectors/${table}.csv' CSV HEADER`,
  ]);
  const query = `SELECT items.id, -(items.embedding <#> users.embedding) FROM items, users WHERE users.id = '=O''Neil, "Jo"'`;
  const commands = ["CREATE EXTENSION vector", ...script, query].flatMap((command) => ["-c", command]);
  const { stdout, stderr } = spawnSync(
    join(bin, "psql"),
    ["-h", folder, "-U", "test", "-qAt", ...commands, "postgres"],
    { cwd: folder, encoding: "utf8" },
  );
  expect(stderr).toBe("");
  const list = json("recommend", file, "--user", `=O'Neil, "Jo"`, "-n", "20", "--seen", "allow", "--caution", "0");
  expect(
    Object.fromEntries(
      stdout
        .trim()
        .split("\n")
        .map((line) => line.split("|"))
        .map(([id, score]) => [id, Number(score)]),
    ),
  ).toEqual(Object.fromEntries(list.map(({ item, score }) => [item, expect.closeTo(score, 3)])));
});

test("a shop's files keep their meaning from the fit to an update and a list", async () => {
  const header = "Email,Lineitem sku,Lineitem name,Category";
  const orders = Array.from({ length: 40 }, (_, at) => `c${at % 8}@example.com,S-${at % 5},Pan ${at % 5},Cooking`);
  const { file } = json("fit", write("orders.csv", header, ...orders), "--model", "popular", "--out", "shop.matinee");
  json("update", file, write("today.csv", header, "c1@example.com,S-9,Tent,Camping"));
  json("update", file, "--items", write("brands.csv", "sku,brand,price", "S-1,Acme,4"));
  json("update", file, "--items", write("prices.csv", "sku,price", "S-1,5"));
  const model = await load(bytes(file));
  expect(model.describe("S-9")).toMatchObject({ title: "Tent", genres: ["Camping"] });
  expect(model.describe("S-1")).toMatchObject({ title: "Pan 1", genres: ["Cooking"], tags: ["brand:Acme", "price:5"] });
  for (const stock of ["StockCode,Description\nS-2,Old pan", "sku,stock\nS-2,14"]) {
    const list = json("recommend", file, "--user", "nobody", "--among-file", write("stock.csv", stock));
    expect(list.map(({ item }) => item)).toEqual(["S-2"]);
  }
});
