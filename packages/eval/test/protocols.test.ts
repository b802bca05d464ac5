import { expect, test } from "vitest";
import { compare, crossValidate, fromLists, fromPredictions, rank, repeatSeeds, toDataset } from "../src/index.ts";

const log = (text) => toDataset(text.split(" ").map(([user, item]) => ({ user, item })));
const rated = (text) => toDataset(text.split(" ").map(([user, item, rating]) => ({ user, item, rating: +rating })));
const near = (value) => expect.closeTo(value, 12);

test("hit rate, MRR, MAP and novelty match a hand calculation, at each length", async () => {
  // Of 4 users, two met item 1 (1 bit), one met 2 and one 3 (2 bits), and all met 4 (0 bits). Item 9 is new (2 bits).
  const split = { train: log("a1 a1 b1 c2 d3 a4 b4 c4 d4"), heldOut: log("x2 x4 x7 y9 z7") };
  const lists = { x: "1234", y: "4191", z: "1" };
  const recommend = (user) => [...lists[user]].map((item) => ({ item }));
  const { models } = await compare([{ name: "m", fit: () => ({ recommend }) }], split, { ranking: { k: [2, 4] } });
  expect(models[0].rankings).toMatchObject([
    { hitRate: 1 / 3, mrr: near(1 / 2 / 3), map: near(1 / 2 / 2 / 3), novelty: near((3 / 2 + 1 / 2 + 1) / 3) },
    {
      hitRate: 2 / 3,
      mrr: near((1 / 2 + 1 / 3) / 3),
      map: near(((1 / 2 + 2 / 4) / 3 + 1 / 3) / 3),
      novelty: near((5 / 4 + 3 / 3 + 1) / 3),
    },
  ]);
});

test("each has an interval", async () => {
  const heldOut = log([..."efghijklmnopqrstuvwx"].map((user) => `${user}2`).join(" "));
  const { intervals } = await rank({ recommend: () => [{ item: 1 }, { item: 2 }] }, { train: log("a1 b2"), heldOut });
  const only = (value) => ({ low: value, high: value });
  expect(intervals).toMatchObject({ hitRate: only(1), mrr: only(0.5), map: only(0.5), novelty: only(1) });
});

test("a missing prediction is counted, and scored with the training mean", async () => {
  const split = { train: rated("a12 b24"), heldOut: rated("a25 b11 c15") };
  const given = { ...log("a2 b1 z9"), predictions: [4, Number.NaN, 1] };
  const { models } = await compare([fromPredictions("theirs", given)], split, { ranking: {} });
  expect(models[0]).toMatchObject({ rmse: near(Math.sqrt(9 / 3)), external: { asked: 3, missing: 2, unused: 1 } });
  expect(models[0].ranking).toBeUndefined();
});

test("a missing list is counted and scores zero, and items met in training take no place", async () => {
  const lists = new Map([["a", ["1", "2"]]]);
  const { models } = await compare([fromLists("theirs", lists)], { train: log("a1 b2"), heldOut: log("a2 b1") });
  expect(models[0]).toMatchObject({ ranking: { mrr: 0.5 }, external: { asked: 2, missing: 1, unused: 1, short: 1 } });
});

test("the interval over windows rests on the rows that were held out", async () => {
  const rows = Array.from({ length: 200 }, (_, at) => ({
    user: at % 20,
    item: Math.floor(at / 20),
    rating: at % 2 ? 1 : 5,
    time: 86_400 * Math.floor(at / 20),
  }));
  const three = { name: "3", fit: () => ({ predict: () => 3 }) };
  const { models } = await crossValidate(toDataset(rows), [three], { folds: 2, window: "1d" });
  expect(models[0]).toMatchObject({ rmse: 2, interval: { low: 2, high: 2 } });
  expect(models[0].folds).toMatchObject([7, 8].map((day) => ({ rows: 20, cutOff: 86_400 * day })));
});

test("seeds give a mean and a sample standard deviation", async () => {
  const study = await repeatSeeds([1, 3, 5], async (seed) => ({ models: [{ name: "m", rmse: seed, seconds: 0 }] }));
  expect(study.models[0].rmse).toBe(1);
  expect(study.overSeeds.models[0].metrics).toEqual([{ metric: "rmse", mean: 3, sd: 2, values: [1, 3, 5] }]);
});
