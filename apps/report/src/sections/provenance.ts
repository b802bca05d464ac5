import type { Results } from "@matinee/eval";
import { movieLensEdition } from "../editions.ts";
import { type Block, bullets, code, paragraph, table, text } from "../markdown.ts";
import { count, itemNoun } from "../wording.ts";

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
  const limits = [
    "The scores come from one split. The intervals allow for the luck of which users were scored, but not for that of the training set or the seed.",
    `RMSE measures how close predicted ratings are, on ${itemNoun(results)}s that people chose to rate. It does not measure how good a list of recommendations is.`,
  ];
  if (split.method === "harvardx" || split.method === "random") {
    limits.push(
      "The split takes no account of time, so the scores are not a test of predicting future ratings from past ones.",
    );
  }
  if (split.method === "last")
    limits.push("Each user's held-out ratings are their latest, but other users' training ratings may be later still.");
  return [
    "## Limits",
    bullets(limits),
    "## This run",
    table(facts, [
      { heading: "Fact", left: true, cell: ([name]) => name },
      { heading: "Value", left: true, cell: ([, value]) => value },
    ]),
    paragraph(
      "Matinee wrote this report from `results.json`, which holds the figures unrounded.",
      "The study's design and the seven capstone models follow Christian McKinnon's HarvardX MovieLens capstone (2020).",
      movieLensEdition(results) &&
        "The MovieLens ratings are from [GroupLens](https://grouplens.org/datasets/movielens/) at the University of Minnesota, and are under its terms of use.",
    ),
  ];
}
