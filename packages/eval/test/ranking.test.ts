import { expect, test } from "vitest";
import { compare, evaluate, rank, toDataset } from "../src/index.ts";

const rows = (...triples) =>
  toDataset(
    triples.map(([user, item, rating]) => ({ user, item, rating })),
    { feedback: "ratings" },
  );
const events = (...triples) => toDataset(triples.map(([user, item, time]) => ({ user, item, time })));
const listing = (...items) => ({ recommend: () => items.map((item) => ({ item })) });
const learner = (name, predictor) => ({ name, fit: () => predictor });
const split = {
  train: rows(["a", 1, 3], ["b", 2, 3], ["c", 3, 3], ["c", 4, 3], ["c", 5, 3]),
  heldOut: rows(["a", 3, 5], ["a", 5, 4], ["a", 9, 3], ["a", 2, 1], ["b", 1, 4], ["c", 1, 2]),
};

test("matches a hand calculation, ranking all unrated items by prediction", async () => {
  // a gets [2, 3] and wants {3, 5, 9}; b gets [1, 3] and wants {1}; c wants nothing.
  const second = 1 / Math.log2(3);
  expect(await rank({ predict: (_, item) => -Number(item) }, split, { k: 2, caution: 0 })).toMatchObject({
    k: 2,
    relevantFrom: 3,
    users: 2,
    precision: (1 / 2 + 1 / 2) / 2,
    recall: (1 / 3 + 1) / 2,
    ndcg: expect.closeTo((second / (1 + second) + 1) / 2, 12),
    coverage: 3 / 5,
  });
});

test("uses a model's own lists, in which a repeat earns nothing", async () => {
  const recommend = () => [{ item: 3 }, { item: 3 }];
  expect(await rank({ predict: () => 0, recommend }, split, { k: 2, relevantFrom: 5 })).toMatchObject({
    users: 1,
    precision: 0.5,
    ndcg: 1,
  });
});

test("a bare predict follows the list rule of rating models", async () => {
  // The deviation is 1. "rare" has 1 rating and "common" 15, so their handicaps are sqrt(5 / 6) and 1 / 2: 0.413 apart.
  const train = rows(
    ["loner", "rare", 4],
    ...Array.from({ length: 15 }, (_, user) => [user, "common", user < 7 ? 4 : 2]),
  );
  const precisionAt = async (lead, caution) => {
    const predict = (_, item) => (item === "rare" ? 3 + lead : 3);
    return (await rank({ predict }, { train, heldOut: rows(["new", "common", 5]) }, { k: 1, caution })).precision;
  };
  expect([await precisionAt(0.41), await precisionAt(0.42), await precisionAt(0.41, 0)]).toEqual([1, 0, 0]);
});

const log = {
  train: events(["a", "x", 1], ["a", "x", 2], ["b", "y", 1], ["b", "z", 1]),
  heldOut: events(["a", "x", 5], ["a", "y", 5], ["a", "y", 6], ["a", "novel", 5], ["b", "y", 5], ["c", "z", 5]),
};

test("on events, each item not met in training is relevant once, and known and new users are told apart", async () => {
  // a wants {y, novel}, c wants {z}, and b only repeats.
  const result = await evaluate(learner("fixed", { ...listing("y", "z"), predict: () => 1 }), log, {
    ranking: { k: [2, 1] },
  });
  const second = 1 / Math.log2(3);
  expect(result).not.toHaveProperty("rmse");
  expect(result.ranking).not.toHaveProperty("intervals");
  expect(result.rankings).toMatchObject([
    {
      k: 2,
      users: 2,
      recall: 0.75,
      coverage: 2 / 3,
      known: { users: 1, recall: 0.5, ndcg: expect.closeTo(1 / (1 + second), 12) },
      new: { users: 1, recall: 1, ndcg: expect.closeTo(second, 12) },
    },
    { k: 1, precision: 0.5, recall: 0.25, ndcg: 0.5, coverage: 1 / 3 },
  ]);
  expect(result.ranking).toEqual(result.rankings[0]);
});

test("with repeats, items already met count, and both the fit and the lists are told", async () => {
  const told = [];
  const fit = (_, context) => {
    told.push(context);
    return {
      async *recommendAll(request, users) {
        told.push(request);
        for (const user of users.toReversed()) yield [user, [{ item: "x" }]];
      },
    };
  };
  const { ranking } = await evaluate({ name: "x", fit }, log, { ranking: { k: 1, repeats: true } });
  expect(ranking).toMatchObject({ users: 3, precision: 1 / 3, recall: 1 / 9 });
  expect(told).toMatchObject([
    { goal: "random", repeats: true },
    { count: 1, seen: "allow" },
  ]);
});

test("a model that is not for ratings has no RMSE, and is scored by its lists", async () => {
  const result = await evaluate(
    learner("lists", { ...listing(1), predict: () => 3, capabilities: { ratings: false } }),
    split,
  );
  expect(result).not.toHaveProperty("rmse");
  expect(result.ranking).toMatchObject({ k: 10, recall: 0.5 });
});

test("list metrics have intervals and paired differences", async () => {
  // Half of 400 users want x, so listing it has a recall of 0.5 with a standard error of 0.025.
  const heldOut = events(...Array.from({ length: 400 }, (_, user) => [user, user % 2 ? "x" : "y"]));
  const learners = [learner("never", listing("z")), learner("half", listing("x"))];
  const { models, rankingDifferences, differences, lists } = await compare(learners, { train: log.train, heldOut });
  const near = (value) => expect.toSatisfy((found) => Math.abs(found - value) < 0.01);
  const bounds = { low: near(0.451), high: near(0.549) };
  expect(models[1].ranking.intervals.recall).toEqual(bounds);
  expect(rankingDifferences).toContainEqual({
    metric: "ndcg",
    k: 10,
    from: "never",
    to: "half",
    change: 0.5,
    ...bounds,
  });
  expect({ differences, lists }).toEqual({ differences: [], lists: { caution: 1, repeats: false } });
});

test("lists that nobody could be scored on, or that are missing, are an error", async () => {
  await expect(rank(listing("x"), { train: log.train, heldOut: events(["a", "x", 9]) })).rejects.toThrow("--repeats");
  await expect(rank({ recommendAll: () => [] }, log)).rejects.toThrow("no list for 2 of the 2 users");
});
