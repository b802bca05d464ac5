import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { timeSplit } from "@matinee/split";
import { afterAll, expect, test } from "vitest";
import { crossValidate, evaluate, fileJournal, runTrial, toDataset, tune } from "../src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "matinee-eval-"));
afterAll(() => rmSync(folder, { recursive: true }));
const data = toDataset([1, 2, 3, 6].map((rating, item) => ({ user: item % 2, item, rating })));
const elsewhere = {
  train: toDataset([1, 2].map((rating) => ({ user: "other", item: rating, rating }))),
  heldOut: data,
};
const meanOf = ({ ratings }) => ratings.reduce((a, b) => a + b) / ratings.length;

test("leave-one-out of the mean inflates each error by n / (n - 1)", async () => {
  const { models } = await crossValidate(data, [{ name: "mean", fit: (train) => ({ predict: () => meanOf(train) }) }], {
    folds: 4,
  });
  expect(models[0]).toMatchObject({
    rmse: expect.closeTo((4 / 3) * Math.sqrt(14 / 4), 12),
    mae: expect.closeTo(2, 12),
  });
  expect(models[0].folds.map(({ unknown }) => unknown)).toEqual([1, 1, 1, 1]);
});

test("an interrupted job resumes without repeating a trial, but not on other data", async () => {
  let fits = 0;
  const fit = (train) => {
    if (++fits === 3) throw new Error("power cut");
    return { predict: () => meanOf(train) };
  };
  const run = (scope) =>
    crossValidate(data, [{ name: "mean", fit }], { folds: 4, journal: fileJournal(folder, { scope }) });
  await expect(run("ours")).rejects.toThrow("power cut");
  const resumed = await run("ours");
  expect(fits).toBe(5);
  const fresh = await run("other");
  expect(fits).toBe(9);
  expect(resumed.models[0].rmse).toBe(fresh.models[0].rmse);
});

test("tuning starts from the defaults, survives divergence, and closes in on the mean", async () => {
  const learnerWith = ({ guess = 1 }) => ({
    name: `${guess}`,
    fit() {
      if (guess > 20) throw Object.assign(new Error("diverged"), { code: "DIVERGED" });
      return { predict: () => guess };
    },
  });
  const { trials, best } = await tune(learnerWith, [elsewhere], {
    space: { guess: { low: 0.1, high: 100 } },
    trials: 60,
  });
  expect(trials[0]).toEqual({ settings: {}, value: Math.sqrt(30 / 4) });
  expect(trials.some(({ value }) => value === undefined)).toBe(true);
  expect(Math.abs(best.settings.guess - 3)).toBeLessThan(0.25);
});

/** Runs all trials at once, the last finishing first, with everything passed as JSON. */
async function* remote(trials, inputs, job) {
  const viaJson = (value) =>
    JSON.parse(JSON.stringify(value, (_, part) => (ArrayBuffer.isView(part) ? [...part] : part)));
  const finished = [];
  await Promise.all(
    trials.map(async (trial, index) => {
      await setTimeout(2 * (trials.length - index));
      finished.push([index, viaJson(await runTrial(viaJson(trial), inputs, job))]);
    }),
  );
  yield* finished;
}

const guessing = ({ guess = 3 }) => ({ name: `${guess}`, fit: () => ({ predict: () => guess, options: { guess } }) });
const untimed = (value) => JSON.parse(JSON.stringify(value, (key, part) => (key === "seconds" ? 0 : part)));
const many = toDataset(
  Array.from({ length: 600 }, (_, at) => ({ user: at % 40, item: at % 31, rating: 1 + ((at * at) % 5), time: at })),
);

test("results don't depend on the executor", async () => {
  const options = { space: { guess: { low: 0.1, high: 100 } }, trials: 14 };
  const search = (executor) =>
    tune(({ guess = 9 }) => guessing({ guess }), [elsewhere, timeSplit(many)], { ...options, executor });
  expect(await search(remote)).toEqual(await search());
  const folds = (executor) =>
    crossValidate(many, [guessing({}), guessing({ guess: 2 })], { folds: 3, ranking: { k: [3, 5] }, executor });
  const local = await folds();
  expect(untimed(await folds(remote))).toEqual(untimed(local));
  expect(local.rankingDifferences).toHaveLength(14);
});

test("pooled list metrics weigh each fold by its users", async () => {
  const [{ ranking, folds }] = (await crossValidate(many, [guessing({})], { folds: 3, ranking: {} })).models;
  const total = (value) => folds.reduce((sum, fold) => sum + value(fold.ranking) * fold.ranking.users, 0);
  expect(ranking.ndcg).toBeCloseTo(total(({ ndcg }) => ndcg) / total(() => 1), 12);
});

test("where the defaults are best, tuning searches around what they chose", async () => {
  // The middle of the range is 1,000. No local step reaches further than 0.29 of its six decades.
  const { trials, best } = await tune(guessing, [elsewhere], { space: { guess: { low: 1, high: 1e6 } }, trials: 40 });
  expect(best.settings).toEqual({});
  for (const { settings } of trials.slice(16)) expect(settings.guess).toBeLessThan(3 * 10 ** (6 * 0.29));
});

test("a learner is told the split's goal, and its model is disposed of once scored", async () => {
  const calls = [];
  const fit = (_, { goal }) => ({ predict: () => calls.push(goal), dispose: () => calls.push("disposed") });
  await evaluate({ name: "spy", fit }, timeSplit(many));
  expect(calls).toEqual([...Array(60).fill("future"), "disposed"]);
});

test("held-out rows that also train are refused by evaluate and by tune", async () => {
  const leaky = { ...timeSplit(many), train: many };
  await expect(evaluate(guessing({}), leaky)).rejects.toThrow("60 of the 60 held-out rows are copies");
  await expect(tune(guessing, [leaky], { space: {} })).rejects.toThrow("60 of the 60");
});
