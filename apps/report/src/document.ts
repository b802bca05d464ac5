import type { Findings, Results } from "@matinee/eval";
import type { Block, Figure } from "./markdown.ts";
import { text } from "./markdown.ts";
import { REPORT_MARK } from "./output.ts";
import { activity } from "./sections/activity.ts";
import { ages } from "./sections/ages.ts";
import { beyond } from "./sections/beyond.ts";
import { crossValidation } from "./sections/cross-validation.ts";
import { data } from "./sections/data.ts";
import { effects } from "./sections/effects.ts";
import { blends, importance } from "./sections/ensembles.ts";
import { genres } from "./sections/genres.ts";
import { intervals } from "./sections/intervals.ts";
import { learning } from "./sections/learning.ts";
import { method } from "./sections/method.ts";
import { mostRated } from "./sections/most-rated.ts";
import { popularity } from "./sections/popularity.ts";
import { provenance } from "./sections/provenance.ts";
import { ranking } from "./sections/ranking.ts";
import { ratings } from "./sections/ratings.ts";
import { regularisation } from "./sections/regularisation.ts";
import { scores } from "./sections/scores.ts";
import { summary } from "./sections/summary.ts";
import { tuning } from "./sections/tuning.ts";
import { years } from "./sections/years.ts";

/** One with nothing to say returns no blocks. */
type Section = (results: Results) => Block[];

const FINDINGS: readonly Section[] = [
  summary,
  scores,
  beyond,
  learning,
  popularity,
  intervals,
  importance,
  blends,
  ranking,
];

const BACKGROUND: readonly Section[] = [
  data,
  ratings,
  activity,
  years,
  mostRated,
  genres,
  ages,
  method,
  effects,
  regularisation,
  provenance,
];

/** Each experiment names its own data, since it need not be the study's. */
export function compose({ results, cv, tune }: Findings): Block[] {
  const experiments = [...(cv ? crossValidation(cv) : []), ...(tune ? tuning(tune) : [])];
  if (!results) return ["# Comparing rating predictors", ...experiments];
  return [
    ...FINDINGS.flatMap((section) => section(results)),
    ...experiments,
    ...BACKGROUND.flatMap((section) => section(results)),
  ];
}

export function figuresOf(blocks: readonly Block[]): Figure[] {
  return blocks.filter((block) => typeof block === "object");
}

export function toMarkdown(blocks: readonly Block[], figureFolder: string): string {
  const parts = blocks.map((block) =>
    typeof block === "object" ? `![${text(block.alt)}](${figureFolder}/${block.file})` : block,
  );
  return `${[REPORT_MARK, ...parts].filter(Boolean).join("\n\n")}\n`;
}
