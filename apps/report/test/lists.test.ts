import { exploreEvents, toDataset } from "@matinee/eval";
import { expect, test } from "vitest";
import { compose, figuresOf, toMarkdown } from "../src/document.ts";
import { model, study } from "./fixture.ts";

const report = (findings) => toMarkdown(compose(findings), "figures");

function scores(ndcg, relevantFrom) {
  const bounds = { low: ndcg - 0.01, high: ndcg + 0.01 };
  const intervals = { ndcg: bounds, precision: bounds, recall: bounds };
  const ranking = { k: 10, relevantFrom, users: 40, ndcg, precision: ndcg, recall: ndcg, coverage: 0.5, intervals };
  return { ranking, rankings: [ranking, { ...ranking, k: 50 }], seconds: 1 };
}

const lister = (name, ndcg, relevantFrom) => ({ name, model: name, options: {}, ...scores(ndcg, relevantFrom) });
const comparison = {
  lists: { caution: 0.5, repeats: false },
  differences: [],
  rankingDifferences: [{ metric: "ndcg", k: 10, from: "popular", to: "ials", change: 0.1, low: 0.08, high: 0.12 }],
};

const log = toDataset(
  Array.from({ length: 12 }, (_, at) => ({
    user: at % 2,
    item: at % 3,
    time: 86_400 * at,
    weight: 1 + at,
    kind: "view",
  })),
);
const { ratings: _, ...facts } = study().data;
const events = study({
  data: { ...facts, feedback: "events", events: 14, dropped: 2 },
  split: { ...study().split, method: "time", cutOff: 86_400 * 11, unknown: 1 },
  exploration: undefined,
  eventExploration: exploreEvents({ ...log, catalogue: new Map([["0", { genres: ["Jazz"], tags: ["live"] }]]) }),
  models: [lister("popular", 0.1), lister("ials", 0.2)],
  ...comparison,
});

test("on events, the report leads with lists and explores the log", () => {
  const text = report({ results: events });
  expect(text).toContain("**The better of 2 models is `ials`, with a validation NDCG@10 of 0.2000.**");
  expect(text).toContain("| `ials` | 0.2000 (0.1900 to 0.2100) |");
  expect(text).toContain("| `popular` | +0.1000 (0.0800 to 0.1200) |");
  expect(text).toContain("50.0% of them repeat an earlier one");
  expect(figuresOf(compose({ results: events })).map(({ file }) => file)).toEqual(
    [
      "events-over-time",
      "events-per-user",
      "events-per-item",
      "long-tail",
      "events-per-genre",
      "events-per-tag",
      "ndcg",
    ].map((name) => `${name}.png`),
  );
});

test("known and new users get figures apart only where there are enough of each", () => {
  const { ranking } = scores(0.2);
  const withNewUsers = (group) => {
    const models = [{ ...lister("ials", 0.2), ranking: { ...ranking, known: ranking, new: group } }];
    return report({ results: { ...events, models, rankingDifferences: [] } });
  };
  expect(withNewUsers({ ...ranking, ndcg: 0.05 })).toContain("| `ials` | 0.2000 | 0.0500 |");
  const few = withNewUsers({ ...ranking, users: 3, intervals: undefined });
  expect(few).toContain("3 are new");
  expect(few).not.toContain("new users |");
});

test("on events, no part speaks of ratings", () => {
  const { data, split, models } = events;
  const cv = { data, seed: 1, ...comparison, models: models.map((row) => ({ ...row, folds: [row, row] })) };
  const trials = [0.1, 0.2].map((value) => ({ settings: {}, value }));
  const tune = {
    data,
    split,
    model: "ials",
    winner: "ials",
    metric: "ndcg",
    lists: comparison.lists,
    innerSplits: 1,
    trials,
    best: trials[1],
    validation: scores(0.2),
  };
  const text = report({ results: events, cv, tune });
  expect(text).toContain("with a cross-validated NDCG@10 of 0.2000");
  expect(text).toContain("the winner has an NDCG@10 of 0.2000 (95% interval 0.1900 to 0.2100).");
  expect(text).not.toMatch(/rmse|caution|rating|\brated|\bstars?\b|undefined|NaN/i);
});

test("on ratings, a model with no RMSE appears only among the lists, whose rule is named", () => {
  const text = report({
    results: study({ models: [model("mf", 0.9, scores(0.1, 4)), lister("ials", 0.2, 4)], ...comparison }),
  });
  const [errors, lists] = text.split("## Results")[1].split("### Recommendation lists");
  expect(errors).not.toContain("ials");
  expect(lists).toContain("with `caution` at 0.5");
});

test("on ratings, a run of only such models leads with their lists", () => {
  const text = report({
    results: study({ models: [lister("popular", 0.1, 4), lister("ials", 0.2, 4)], ...comparison }),
  });
  expect(text).toContain("# Recommending items");
  expect(text).not.toMatch(/RMSE|undefined|NaN/);
});

test("lists that were scored only fold by fold are averaged", () => {
  const folds = [0.1, 0.3].map((ndcg) => ({ rmse: 1, ...scores(ndcg, 4) }));
  const cv = { data: study().data, seed: 1, differences: [], models: [{ ...model("mf", 1), folds }] };
  expect(report({ cv })).toMatch(/Mean NDCG@10.*\| 0\.2000 \|/s);
});

test("each model is set against popular and trending", () => {
  const gain = (from, to, change) => ({
    metric: "ndcg",
    k: 10,
    from,
    to,
    change,
    low: change - 0.02,
    high: change + 0.02,
  });
  const models = [lister("popular", 0.1), lister("trending", 0.21), lister("ials", 0.2)];
  const rankingDifferences = [
    gain("popular", "trending", 0.11),
    gain("popular", "ials", 0.1),
    gain("trending", "ials", -0.01),
  ];
  const text = report({ results: { ...events, models, rankingDifferences } });
  expect(text).toContain("Against `popular`, `ials` is ahead. Against `trending`, `ials` is not clearly different.");
  expect(text).toContain("| `ials` | +0.1000 (0.0800 to 0.1200) | -0.0100 (-0.0300 to 0.0100) |");
});

test("the report says which signals auto would miss, or that it has no ranker", () => {
  const withSignals = (signals) => report({ results: { ...events, models: [{ ...lister("auto", 0.2), signals }] } });
  const gains = Object.entries({ tags: -0.001, graph: 0.03, ials: 0.01 }).map(([signal, gain]) => ({ signal, gain }));
  expect(withSignals(gains)).toContain('It misses "graph" most, losing 0.0300 of NDCG@10. It does not miss "tags".');
  expect(withSignals(gains.slice(0, 1))).toContain("No one signal is missed.");
  expect(withSignals(undefined)).toContain("`auto` uses a plain mix");
});
