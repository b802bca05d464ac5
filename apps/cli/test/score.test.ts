import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readRatings } from "@matinee/ingest";
import { expect, test } from "vitest";
import { workspace } from "./run.ts";

const { folder, run, json, write } = workspace();
const ratings = Array.from({ length: 600 }, (_, at) => {
  const [user, day] = [at % 30, Math.floor(at / 30)];
  const item = (user + day * 3) % 23;
  return [`u${user}`, `i${item}`, 1 + ((item + (user % 2)) % 5), 1_600_000_000 + day * 86_400];
});
const rated = write("rated.csv", "user,item,rating,time", ...ratings);
const lines = (path) => readFileSync(join(folder, path), "utf8").trim().split("\n").slice(1);
const untimed = ({ models }) => models.map(({ seconds, ...rest }) => rest);

test("score on a written split equals train, and sets other tools beside it", () => {
  json("split", rated, "--holdout", "5d", "--out", "late");
  const held = lines("late/validation.csv").map((line) => line.split(","));
  write("nearly.csv", "user,item,prediction", ...held.slice(1).map((row) => row.slice(0, 3)));
  write("oracle.csv", "user,item,score", ...held.flatMap(([user, item, rating]) => `${user},${item},${rating}`));
  const ours = ["--model", "mf", "--top", "5"];
  const scored = json("score", "late", ...ours, "--predictions", "nearly.csv", "--lists", "oracle.csv", "--report");
  const trained = json("train", rated, "--holdout", "5d", ...ours, "--out", "trained");
  expect([scored.split, untimed(scored)[0]]).toEqual([trained.split, untimed(trained)[0]]);
  const mean = ratings.slice(0, 450).reduce((total, row) => total + row[2], 0) / 450;
  expect(scored.models.slice(1)).toMatchObject([
    { name: "nearly", rmse: expect.closeTo(Math.abs(held[0][2] - mean) / Math.sqrt(150), 9), external: { missing: 1 } },
    { name: "oracle", ranking: { ndcg: expect.closeTo(1, 9) } },
  ]);
  expect(scored.differences).toMatchObject([{ from: "mf", to: "nearly" }]);
  expect(readFileSync(join(folder, "results/REPORT.md"), "utf8")).toContain("`nearly` predicted 149 of 150");

  appendFileSync(join(folder, "late/train.csv"), "u0,i99,3,1600000000\n");
  expect(run("score", "late", "--model", "mean").stderr).toContain("is not as split wrote it");
});

test("awkward ids and values read back the same", async () => {
  const ids = ['"a,b"', '"say ""hi"""', "=1+1", '"# no"', "007", '"x::y"', '"two\nlines"', "é;|"];
  const days = ["1970-01-01T12:00:00Z", "1970-08-22T19:08:21Z", "2020-01-01T00:00:00.25Z", ""];
  const rows = ids.flatMap((user, at) =>
    ids.map((item, place) => [0.1 + place, user, item, days[(at + place) % 4], "view"]),
  );
  const odd = write("odd.csv", "weight,user,item,time,kind", ...rows);
  json("split", odd, "--split", "next", "--out", "odd");
  const rowsIn = async (path) => {
    const { users, items, userIds, itemIds, weights, times } = (await readRatings(join(folder, path))).data;
    return Array.from(users, (user, row) => [userIds[user], itemIds[items[row]], weights[row], times[row]].join("/"));
  };
  const both = [...(await rowsIn("odd/train.csv")), ...(await rowsIn("odd/validation.csv"))];
  expect(both.sort()).toEqual((await rowsIn(odd)).sort());
  expect(json("score", "odd", "--model", "popular").rows).toEqual({ train: 56, validation: 8 });
});

test("split leaves someone else's train.csv alone", () => {
  write("train.csv", "mine");
  expect(run("split", rated, "--out", ".").stderr).toContain("not written by Matinee");
});

test("folds that were written and given back score as the same folds drawn", () => {
  json("split", rated, "--folds", "2", "--out", "folds");
  const files = [1, 2].map((fold) => `folds/fold-${fold}/validation.csv`);
  const rmses = (...flags) => json("cv", rated, "--model", "movie", ...flags).models[0].folds.map(({ rmse }) => rmse);
  expect(rmses("--fold-files", ...files)).toEqual(rmses("--folds", "2"));
  expect(rmses("--fold-files", ...files.toReversed())).toEqual(rmses("--folds", "2").toReversed());
});

test("--seeds repeats the split and the fit, on the core that --min-count keeps", () => {
  const flags = [write("tail.csv", "user,item,rating,time", ...ratings, "loner,i1,3,1"), "--model", "mf"];
  const { data, overSeeds } = json("train", ...flags, "--min-count", "2", "--seeds", "2");
  expect(data).toMatchObject({ users: 30, minCount: 2, belowMinCount: 1 });
  expect(overSeeds.models[0].metrics[0].values[1]).toBe(
    json("train", rated, "--model", "mf", "--seed", "2").models[0].rmse,
  );
});
