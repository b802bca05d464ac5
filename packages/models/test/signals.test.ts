// Each signal against the same formula on dense matrices.

import { collectDataset } from "@matinee/core";
import { describe, expect, test } from "vitest";
import { TrainingSet } from "../src/data/training-set.ts";
import { fit } from "../src/index.ts";
import { embed } from "../src/maths/embedding.ts";
import { Arena } from "../src/runtime/arena.ts";
import { Pool } from "../src/runtime/pool.ts";
import { likenessFrom } from "../src/signals/likeness.ts";
import { SignalLister } from "../src/signals/lister.ts";
import { tagVectors } from "../src/signals/tags.ts";
import { normalSource, within } from "./data.ts";
import { dot, inverse, mapEntries, product, range, tabulate, total, transposed } from "./dense.ts";

const DAY = 86_400;
const START = 1e9;
/** Popularity adds up to a millionth to every score. */
const TOLERANCE = 2e-5;

const eventsOf = (matrix) => matrix.flatMap((row, user) => row.flatMap((met, item) => (met ? { user, item } : [])));
const near = (values, tolerance = TOLERANCE) => values.map((value) => within(value, tolerance));

function randomMatrix(users, items, chanceAt) {
  const { uniform } = normalSource("signals");
  return tabulate(users, items, (user, item) => +(user === item || uniform() < chanceAt(user, item)));
}

/** By item. */
function scoresOf(model, user, options = {}) {
  const list = model.recommend(user, { seen: "allow", count: 1000, ...options });
  return list.sort((a, b) => a.item - b.item).map(({ score }) => score);
}

function expectScores(model, matrix, links, tolerance) {
  for (const [user, expected] of product(matrix, links).entries())
    expect(scoresOf(model, user), `user ${user}`).toEqual(near(expected, tolerance));
}

describe("graph", () => {
  function graphOf(matrix, power) {
    const degrees = transposed(matrix).map(total);
    const normalised = mapEntries(matrix, (met, user, item) => met / Math.sqrt(total(matrix[user]) * degrees[item]));
    const tilted = (links) => mapEntries(links, (link, from, to) => link * (degrees[to] / degrees[from]) ** power);
    return { graph: product(transposed(normalised), normalised), tilted };
  }

  test.each([
    [0, 0],
    [0.4, 0],
    [0.3, 0.9],
  ])("at power %f and sharpening %f, keeps the filter's entries above 0", async (power, sharpening) => {
    const matrix = randomMatrix(30, 13, (_, item) => 0.1 + item / 40);
    const { graph, tilted } = graphOf(matrix, power);
    const twoSteps = product(graph, graph);
    const links = mapEntries(graph, (link, from, to) => Math.max(0, link - sharpening * twoSteps[from][to]));
    const model = await fit(eventsOf(matrix), { model: "graph", power, sharpening, rank: 0, links: 13 });
    expectScores(model, matrix, tilted(links));
  });

  test("keeps each item's strongest links", async () => {
    const matrix = randomMatrix(60, 13, (_, item) => 0.2 + item / 40);
    const { graph, tilted } = graphOf(matrix, 0.2);
    const links = tilted(graph).map((row) => row.map((link) => link * (row.filter((one) => one > link).length < 4)));
    const model = await fit(eventsOf(matrix), { model: "graph", power: 0.2, sharpening: 0, rank: 0, links: 4 });
    expectScores(model, matrix, links);
  });

  // Each connected part of the graph has one eigenvalue of 1, whose vector is the root of its items' degrees.
  test.each([
    ["as many parts as its rank", 8, 0.8],
    ["fewer eigenvectors than its rank", 5, 1],
  ])("adds the leading eigenvectors of a graph with %s", async (_, parts, density) => {
    const [power, lowRankWeight] = [0.3, 2];
    const matrix = randomMatrix(83, 37, (user, item) => (user % parts === item % parts ? density : 0));
    const { graph, tilted } = graphOf(matrix, power);
    const degrees = transposed(matrix).map(total);
    const links = mapEntries(graph, (link, from, to) => {
      const volume = total(degrees.filter((_, item) => item % parts === from % parts));
      return from % parts === to % parts ? link + (lowRankWeight * Math.sqrt(degrees[from] * degrees[to])) / volume : 0;
    });
    const options = { power, lowRankWeight, sharpening: 0, rank: 8, links: 37 };
    expectScores(await fit(eventsOf(matrix), { model: "graph", ...options }), matrix, tilted(links), 2e-3);
  });
});

describe("ease", () => {
  function linksOf(matrix, penalty) {
    const weighted = matrix.map((row) => row.map((met) => met && total(row) ** -0.15));
    const gram = product(transposed(weighted), weighted);
    const precision = inverse(mapEntries(gram, (value, row, column) => value + penalty * (row === column)));
    return mapEntries(precision, (value, from, to) => (from === to ? 0 : -value / precision[to][to]));
  }

  test.each([3, 8, 33, 70])("solves %i items together", async (items) => {
    const matrix = randomMatrix(80, items, () => 0.3);
    const model = await fit(eventsOf(matrix), { model: "ease", penalty: 3, links: items, dense: items });
    expectScores(model, matrix, linksOf(matrix, 3));
  });

  test.each([
    ["in small blocks alone", 1, (at) => at % 5],
    ["in a large block and small ones", 24, (at) => (at % 3 ? 0 : 1 + (at % 4))],
  ])("gives the same %s, where the blocks share no user", async (_, dense, blockOf) => {
    const matrix = randomMatrix(150, 36, (user, item) => (blockOf(user) === blockOf(item) ? 0.7 : 0));
    const model = await fit(eventsOf(matrix), { model: "ease", penalty: 3, links: 36, dense });
    expectScores(model, matrix, linksOf(matrix, 3));
  });
});

test("sequence pools what followed each item of a history, the latest most", async () => {
  const [window, decay, smoothing] = [3, 0.7, 0.4];
  const { uniform } = normalSource("sequence");
  const histories = range(25).map((user) => range(1 + (user % 9)).map(() => Math.floor(11 * uniform())));
  const counts = tabulate(11, 11, () => 0);
  for (const items of histories)
    for (const [at, from] of items.entries())
      for (const [gap, to] of items.slice(at + 1, at + 1 + window).entries()) counts[from][to] += (gap + 1) ** -0.75;
  const rows = histories.flatMap((items, user) => items.map((item, at) => ({ user, item, time: START + at })));
  const model = await fit(rows.reverse(), { model: "sequence", window, decay, smoothing, links: 11 });
  const weights = histories.map((items) =>
    range(11).map((item) => {
      const times = items.filter((met) => met === item).length;
      return Math.log2(1 + times) * decay ** (items.length - 1 - items.lastIndexOf(item));
    }),
  );
  expectScores(
    model,
    weights,
    mapEntries(counts, (count) => Math.log1p(count / smoothing)),
  );
});

describe("trending", () => {
  const { uniform } = normalSource("trending");
  const rows = range(200).map((user) => {
    const day = user % 10;
    return { user, item: Math.floor(day / 2 + 3 * uniform()), time: START + day * DAY };
  });

  test.each([
    [undefined, 9],
    [START + 500 * DAY, 9],
    [START + 4 * DAY, 4],
    [START + 6.5 * DAY, 6],
  ])("at time %s gives the decayed shares of day %i", async (time, day) => {
    const model = await fit(rows, { model: "trending", days: 2 });
    const past = rows.filter((row) => row.time <= START + day * DAY);
    const weigh = (some) => total(some.map((row) => Math.exp((row.time - START) / DAY / 2)));
    const shares = model.itemIds.map((_, item) => weigh(past.filter((row) => row.item === item)) / weigh(past));
    expect(scoresOf(model, "nobody", { time })).toEqual(near(shares));
  });

  test("does not take a mistyped year for the present", async () => {
    const [clean, mistyped] = [rows, [...rows, { user: 0, item: 0, time: 4e9 }]];
    const lists = [await fit(clean, { model: "trending" }), await fit(mistyped, { model: "trending" })].map((model) =>
      model.recommend("nobody").map(({ item }) => item),
    );
    expect(lists[1]).toEqual(lists[0]);
  });

  test("lets no one person make a trend", async () => {
    const spam = range(500).map((at) => ({ user: "fan", item: 0, time: START + 9 * DAY - at }));
    const model = await fit([...rows, ...spam], { model: "trending", days: 2 });
    expect(model.recommend("nobody", { count: 2 }).map(({ item }) => item)).not.toContain("0");
  });
});

test("again adds up a user's events of each item, each decayed by its age", async () => {
  const daysOf = [[100], [99], [70, 80, 90, 95], [60, 98], []];
  const own = daysOf.flatMap((days, item) => days.map((day) => ({ user: "me", item, time: START + day * DAY })));
  const others = range(100).map((day) => ({ user: day, item: 4, time: START + day * DAY }));
  const model = await fit([...others, ...own], { model: "again" });
  const daily = scoresOf(model, "me")[1];
  expect(daily).toBeLessThan(0.999);
  for (const now of [100, 110, 92]) {
    const expected = daysOf.map((days) => total(days.filter((day) => day <= now).map((day) => daily ** (now - day))));
    expect(scoresOf(model, "me", { time: START + now * DAY })).toEqual(near(expected, 2e-4));
  }
});

describe("signals that only auto has", async () => {
  const tags = [["a", "b"], ["a"], ["b", "c"], ["a", "c", "d"], ["d", "rare"], [], ["a", "b"]];
  const items = tags.map((genres, id) => ({ id, genres }));
  const rows = range(7).map((item) => ({ user: item % 2, item }));
  const corpus = new TrainingSet(await collectDataset(rows, { items })).corpus();
  const arena = new Arena(2 ** 22);
  const confidence = { likedFrom: 4, dislikedBelow: 2, lukewarm: 0.25, disliked: -0.5, typicalWeight: 1 };
  const history = { items: [0, 3, 4], ratings: [5, 1, 3] };
  const likings = [1, 0, 0, -0.5, 0.25, 0, 0];

  function signalOf(source) {
    const everything = { kind: "item", values: arena.floats(7), signals: [{ nominees: 7 }] };
    const state = { sources: [{ ...source, signals: [{}] }, everything], confidence, recentDays: 1, head: 7 };
    const lister = new SignalLister(state, corpus, arena);
    const query = { user: -1, history: () => history, seen: () => history.items };
    const scores = [];
    lister.describe(new Pool(arena, 1, {}), [query], "allow", (_, nominees, features) => {
      for (const [row, item] of nominees.entries()) scores[item] = features[row * lister.width];
    });
    return scores;
  }

  test("tags give cosines, weighted by rarity, of those that items share", () => {
    const rarityOf = (tag) => Math.log(7 / tags.filter((own) => own.includes(tag)).length);
    const vectors = tags.map((own) => [..."abcd"].map((tag) => own.includes(tag) * rarityOf(tag)));
    const cosines = vectors.map((a) => vectors.map((b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0));
    const links = Object.fromEntries(Object.entries(tagVectors(corpus)).map(([key, part]) => [key, arena.copy(part)]));
    expect(signalOf({ kind: "tags", links })).toEqual(near(product([likings], cosines)[0]));
    const likeness = likenessFrom([{ kind: "tags", links, likeness: 1 }], corpus, arena);
    for (const item of range(7)) expect([...likeness(item)]).toEqual(near(cosines[item]));
  });

  test("ALS solves the user's weighted least squares", () => {
    const { normal } = normalSource("fold-in");
    const [background, penalty] = [0.2, 0.05];
    const vectors = tabulate(7, 8, (_, dimension) => (dimension < 2 ? 0 : normal()));
    const weighted = mapEntries(vectors, (value, item) => value * (background + Math.abs(likings[item])));
    const ridge = penalty * (history.items.length + 7 * background);
    const system = mapEntries(product(transposed(weighted), vectors), (value, a, b) => value + ridge * (a === b));
    const [user] = product(product([likings], vectors), inverse(system));
    const factors = embed(arena, arena.floatsOf(vectors.flat()), 8);
    const expected = vectors.map((vector) => dot(vector, user));
    expect(signalOf({ kind: "als", factors, loss: { background, penalty, steps: 20 } })).toEqual(near(expected, 1e-3));
  });
});
