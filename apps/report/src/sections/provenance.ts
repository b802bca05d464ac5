import type { Results } from "@matinee/eval";
import { movieLensEdition } from "../editions.ts";
import { type Block, code, paragraph, table, text } from "../markdown.ts";
import { count } from "../wording.ts";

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
    "## Appendix: this run",
    table(facts, [
      { heading: "Fact", left: true, cell: ([name]) => name },
      { heading: "Value", left: true, cell: ([, value]) => value },
    ]),
    paragraph(
      "Matinee wrote this report from `results.json`, which holds the figures unrounded.",
      movieLensEdition(results) &&
        "The MovieLens ratings are from [GroupLens](https://grouplens.org/datasets/movielens/) at the University of Minnesota, and are under its terms of use.",
    ),
  ];
}
