import type { Results } from "@matinee/eval";
import { movieLensEdition } from "../editions.ts";
import { type Block, bullets, code, paragraph, table, text } from "../markdown.ts";
import { predictors } from "../study.ts";
import { count, itemNoun, rowNoun } from "../wording.ts";

export function provenance(results: Results): Block[] {
  const { data, split, run } = results;
  const { read, explore, total } = run.seconds;
  const facts = [
    ["Data", text(data.name)],
    ["Fingerprint", code(data.fingerprint)],
    [
      "Split",
      `\`${split.method}\`, seed ${split.seed}${split.method === "harvardx" ? `, \`${split.sampleKind}\` sampling` : ""}`,
    ],
    ["Threads", count(run.threads)],
    [
      "Seconds",
      `${total.toFixed(2)} in all; reading ${read.toFixed(2)}, splitting ${run.seconds.split.toFixed(2)}, exploring ${explore.toFixed(2)}`,
    ],
  ];
  return [
    "## Limits",
    bullets(limits(results)),
    "## This run",
    table(facts, [
      { heading: "Fact", left: true, cell: ([name]) => name },
      { heading: "Value", left: true, cell: ([, value]) => value },
    ]),
    paragraph(
      "Matinee wrote this report from `results.json`, which holds the figures unrounded.",
      (predictors(results).length > 0 || split.method === "harvardx") &&
        "The study's design and the seven capstone models follow Christian McKinnon's HarvardX MovieLens capstone (2020).",
      movieLensEdition(results) &&
        "The MovieLens ratings are from [GroupLens](https://grouplens.org/datasets/movielens/) at the University of Minnesota, and are under its terms of use.",
    ),
  ];
}

function limits(results: Results): string[] {
  const { data, split, models } = results;
  const [item, row] = [itemNoun(results), rowNoun(data)];
  return [
    paragraph(
      "The scores come from one split.",
      models.some(({ interval, ranking }) => interval ?? ranking?.intervals) &&
        "The intervals allow for the luck of which users were scored, but not for that of the training set or the seed.",
    ),
    predictors(results).length > 0 &&
      `RMSE measures how close predicted ratings are, on ${item}s that people chose to rate. It does not measure how good a list of recommendations is.`,
    models.some(({ ranking }) => ranking) &&
      `A list earns credit only for ${item}s that the user found without it. One that they would have liked, but never saw, counts as a miss, which favours popular ${item}s.`,
    (split.method === "harvardx" || split.method === "random") &&
      `The split takes no account of time, so the scores are not a test of predicting future ${row}s from past ones.`,
    (split.method === "last" || split.method === "next") &&
      `Each user's held-out ${row}s are their latest, but other users' training ${row}s may be later still.`,
  ].filter((limit) => limit !== false);
}
