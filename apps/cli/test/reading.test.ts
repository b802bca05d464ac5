import { expect, test } from "vitest";
import { workspace } from "./run.ts";

const { run, json, write } = workspace();

test("a stray rating stops at its line, until an option settles it", () => {
  const rows = Array.from({ length: 30 }, (_, row) => `u${row % 4},i${row},${row === 20 ? 99 : 1 + (row % 5)}`);
  const file = write("stray.csv", "user,item,rating", ...rows);
  expect(run("inspect", file)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 22.*--missing 99.*--scale/s),
  });
  expect(json("inspect", file, "--missing", "99")).toMatchObject({ ratings: 29, max: 5, reading: { dropped: 1 } });
  expect(json("inspect", file, "--scale", "1..99")).toMatchObject({ ratings: 30, max: 99 });
});

test("ratings are counted after merging, and events as they are", () => {
  const file = write("again.csv", "user,item,rating", "a,x,1", "a,x,5", "b,x,3");
  expect(json("inspect", file)).toMatchObject({ feedback: "ratings", ratings: 2, mean: 4, reading: { merged: 1 } });
  expect(json("inspect", file, "--feedback", "events")).toMatchObject({ feedback: "events", events: 3 });
});

test("events tell of their kinds, guests, returns and users", () => {
  const file = write("shop.csv", "customer,sku,action,qty", "a,x,view,1", "a,x,buy,2", ",x,buy,1", "b,y,buy,-1");
  const users = write("people.csv", "id,country", "a,NZ");
  expect(json("inspect", file, "--users", users, "--weights", "view=1,buy=5")).toMatchObject({
    events: 2,
    kinds: { view: 1, buy: 1 },
    reading: { guests: 1, weightless: 1, users: { matched: 1 } },
  });
  expect(run("inspect", file).stderr).toMatch(/no user: 1.*returns: 1/s);
  expect(run("inspect", file, "--weights", "view=1").stderr).toContain('leaves out "buy"');
});

test("commands say which order they assumed", () => {
  const file = write("bare.csv", "a,x,4", "b,y,2");
  expect(run("fit", file, "--model", "mean", "--out", "bare.model").stderr).toContain(
    "assumed the order user, item, rating",
  );
  expect(run("predict", "bare.model", write("pairs.csv", "a,y")).stderr).toContain("assumed the order user, item.");
  expect(run("inspect", file, "--columns", "item,user,rating").stderr).not.toContain("assumed");
});

test.each([
  [["user,item,rating,score", "a,x,1,2", "b,x,2,1"], '--columns rating="score"'],
  [["person,Up,Big", "ana,5,1", "bo,4,2"], "one row per rating"],
  [["0,7,450,4", "1,7,451,3", "2,8,450,5"], "--columns=-,user,item,rating"],
])("%j is not guessed at", (lines, advice) => {
  expect(run("inspect", write("unclear.csv", ...lines))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(advice),
  });
});
