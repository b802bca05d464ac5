import { expect, test } from "vitest";
import { realDataTest, workspace } from "./run.ts";

const { run, json, write } = workspace();

/** Two crowds of 20 each buy from their own 12 items, one a day for 10 days. */
const purchases = Array.from({ length: 400 }, (_, at) => {
  const [user, day] = [at % 40, Math.floor(at / 40)];
  return [`u${user}`, `i${(user % 2) * 12 + ((Math.floor(user / 2) + day) % 12)}`, 1.6e9 + day * 86_400];
});
const timed = write("timed.csv", "user,item,time", ...purchases);
const untimed = write("untimed.csv", "user,item", ...purchases.map(([user, item]) => [user, item]));

test.each([
  [timed, "time", ["popular", "trending", "ials", "auto"]],
  [untimed, "random", ["popular", "ials", "auto"]],
])("%s is studied by its lists with no options, under the %s split", (file, method, names) => {
  const results = json("train", file);
  expect(results).toMatchObject({
    data: { feedback: "events", events: 400 },
    split: { method },
    rows: { validation: 40 },
    models: names.map((name) => ({ name, ranking: { k: 10 } })),
  });
  const { stdout } = run("train", file);
  expect(stdout).toMatch(/^Model +NDCG@10 +95% interval/);
  expect(stdout + JSON.stringify(results)).not.toMatch(/rmse/i);
});

test("cv and tune go by lists too", () => {
  const folds = json("cv", untimed, "--model", "popular", "--folds", "2");
  const tuning = json("tune", timed, "--model", "ials", "--trials", "2");
  expect([folds.models[0].ranking.users, tuning.metric]).toEqual([40, "ndcg"]);
  expect(JSON.stringify([folds, tuning])).not.toMatch(/rmse/i);
});

test("--repeats counts what a user buys again", () => {
  const again = write("again.csv", "user,item,time", "u0,i0,1700000000", "u1,i12,1700000000", "stranger,i0,1700000000");
  const ranking = (...flags) =>
    json("train", timed, "--validation", again, "--model", "popular", "--top", "24", ...flags).models[0].ranking;
  expect(ranking()).toMatchObject({ users: 1, new: { users: 1, recall: 1 } });
  expect(ranking("--repeats")).toMatchObject({ users: 3, known: { users: 2, recall: 1 } });
});

test("a rating model needs ratings, but where they are all the same it is scored by its lists", () => {
  expect(run("train", timed, "--model", "mf").stderr).toMatch(/popular.*ials/);
  const ones = write("ones.csv", "user,item,rating", ...purchases.map(([user, item]) => [user, item, 1]));
  const results = json("train", ones, "--model", "reg-movie-user", "--model", "mf", "--top", "24");
  expect(results.models.map(({ ranking }) => ranking.recall)).toEqual([1, 1]);
  expect(JSON.stringify(results)).not.toMatch(/rmse/i);
});

test("on ratings, a list model has no RMSE", () => {
  const [mean, popular] = json("train", "--model", "mean", "--model", "popular").models;
  expect(["rmse" in mean, "rmse" in popular, "mae" in popular]).toEqual([true, false, false]);
});

realDataTest("on a shop's invoices, ials beats popular for the users that it knows", () => {
  const [popular, ials] = json("train", "online-retail", "--model", "popular", "--model", "ials").models;
  expect(ials.ranking.known.ndcg).toBeGreaterThan(popular.ranking.known.ndcg);
});
