import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { MATINEE, workspace } from "./run.ts";

const { folder, run, json, write } = workspace();
const DAY = 86_400;
const START = Date.UTC(2020, 0, 1) / 1000;

/** On each of 20 days, each of 30 users rates one of 23 items. */
const ratings = Array.from({ length: 600 }, (_, at) => {
  const [user, day] = [at % 30, Math.floor(at / 30)];
  const item = (user + day * 3) % 23;
  return [`u${user}`, `i${item}`, 1 + ((item + (user % 2)) % 5), START + day * DAY];
});
const rated = write("rated.csv", "user,item,rating,time", ...ratings);

test("a validation file that also trains is refused, whatever its layout", () => {
  const rows = ratings.slice(0, 40).map(([user, item, rating]) => `${rating}\t${item}\t${user}`);
  const copies = write("copies.tsv", "rating\titem\tuser", ...rows);
  for (const command of ["train", "tune"]) {
    const { status, stderr } = run(command, rated, "--validation", copies, "--model", "baseline");
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining("40 of the 40 held-out rows") });
  }
});

test("a starved split is refused, and a handful of users gets no interval", () => {
  const rows = Array.from({ length: 80 }, (_, at) => `u${Math.min(at, 77)},i${at % 4},${1 + (at % 5)}`);
  const loners = write("loners.csv", "user,item,rating", ...rows);
  expect(run("train", loners).stderr).toContain("--split random");
  const { models, differences } = json("train", loners, "--split", "random", "--model", "mean", "--model", "movie");
  expect([models[0].interval, differences]).toEqual([undefined, []]);
});

test("--holdout takes a span or a date, and the cut-off is recorded", () => {
  expect(json("train", rated, "--holdout", "5d", "--model", "mean")).toMatchObject({
    split: { method: "time", cutOff: START + 14 * DAY },
    rows: { train: 450, validation: 150 },
  });
  expect(json("tune", rated, "--holdout", "2020-01-17", "--model", "baseline", "--trials", "2")).toMatchObject({
    split: { cutOff: START + 16 * DAY },
    validation: { rows: 120 },
  });
  expect(run("train", rated, "--split", "random", "--holdout", "5d").status).toBe(2);
});

test("a later rating of a pair leaves the earlier one in training", () => {
  const again = write("again.csv", "user,item,rating,time", ...ratings, `u0,i0,5,${START + 19 * DAY}`);
  expect(json("train", again, "--holdout", "1d", "--model", "mean")).toMatchObject({
    data: { ratings: 600, merged: 1 },
    rows: { train: 570, validation: 31 },
  });
});

test("--split next, several lengths and the list rule", () => {
  const flags = ["--split", "next", "--top", "3,23", "--caution", "0.5", "--relevant-from", "1"];
  const { rows, lists, models } = json("train", rated, ...flags, "--model", "baseline");
  expect({ rows, lists }).toMatchObject({ rows: { validation: 30 }, lists: { caution: 0.5, repeats: false } });
  // Everyone has 4 items left, so the longer list holds the one that they rate next.
  expect(models[0].rankings).toMatchObject([{ k: 3 }, { k: 23, users: 30, recall: 1 }]);
  expect(models[0].byPopularity.user).toMatchObject([{ from: 16, to: 31, members: 30 }]);
});

test("another build does not reuse the journal", () => {
  const copy = join(folder, "build");
  cpSync(dirname(MATINEE), join(copy, "dist"), { recursive: true });
  cpSync(join(dirname(MATINEE), "../package.json"), join(copy, "package.json"));
  symlinkSync(join(dirname(MATINEE), "../node_modules"), join(copy, "node_modules"), "junction");
  const trialsAfterRun = () => {
    const command = [join(copy, "dist/matinee.js"), "cv", rated, "--model", "mean", "--folds", "2", "--out", "kept"];
    expect(spawnSync(process.execPath, command, { cwd: folder }).status).toBe(0);
    return readdirSync(join(folder, "kept/trials")).length;
  };
  expect([trialsAfterRun(), trialsAfterRun()]).toEqual([2, 2]);
  appendFileSync(join(copy, "dist/matinee.js"), "\n// changed\n");
  expect(trialsAfterRun()).toBe(4);
});
