import type { Findings, Results } from "@matinee/eval";
import { type Block, type Figure, text } from "./markdown.ts";
import { REPORT_MARK } from "./output.ts";
import { activity } from "./sections/activity.ts";
import { ages } from "./sections/ages.ts";
import { baselines } from "./sections/baselines.ts";
import { beyond } from "./sections/beyond.ts";
import { conclusion } from "./sections/conclusion.ts";
import { crossValidation } from "./sections/cross-validation.ts";
import { eventData, ratingData } from "./sections/data.ts";
import { effects } from "./sections/effects.ts";
import { blends, importance } from "./sections/ensembles.ts";
import { labels, longTail, repeats, timeline, weightsAndKinds } from "./sections/events.ts";
import { genres } from "./sections/genres.ts";
import { intervals } from "./sections/intervals.ts";
import { introduction } from "./sections/introduction.ts";
import { learning } from "./sections/learning.ts";
import { lists } from "./sections/lists.ts";
import { method } from "./sections/method.ts";
import { mostRated } from "./sections/most-rated.ts";
import { otherTools } from "./sections/other-tools.ts";
import { popularity } from "./sections/popularity.ts";
import { provenance } from "./sections/provenance.ts";
import { ratings } from "./sections/ratings.ts";
import { references } from "./sections/references.ts";
import { regularisation } from "./sections/regularisation.ts";
import { scores } from "./sections/scores.ts";
import { seedSection } from "./sections/seeds.ts";
import { signals } from "./sections/signals.ts";
import { summary } from "./sections/summary.ts";
import { tuning } from "./sections/tuning.ts";
import { years } from "./sections/years.ts";
import { type EventStudy, isEventStudy, isRatingStudy, type RatingStudy } from "./study.ts";

/** One with nothing to say returns no blocks. */
type Section<Study = Results> = (results: Study) => Block[];

const FINDINGS: readonly Section[] = [
  scores,
  beyond,
  learning,
  popularity,
  intervals,
  importance,
  blends,
  lists,
  baselines,
  signals,
];
const EVENT_FINDINGS: readonly Section[] = [lists, baselines, signals];

const RATING_BACKGROUND: readonly Section<RatingStudy>[] = [
  ratingData,
  ratings,
  activity,
  years,
  mostRated,
  genres,
  ages,
  method,
  regularisation,
  effects,
];
const EVENT_BACKGROUND: readonly Section<EventStudy>[] = [
  eventData,
  timeline,
  repeats,
  activity,
  longTail,
  weightsAndKinds,
  labels,
  method,
];

/** Each experiment names its own data, since it need not be the study's. */
export function compose({ results, cv, tune }: Findings): Block[] {
  const experiments = [...(cv ? crossValidation(cv) : []), ...(tune ? tuning(tune) : [])];
  if (!results) return ["# Comparing models", ...experiments];
  const findings = results.data.feedback === "events" ? EVENT_FINDINGS : FINDINGS;
  const paper = [
    ...summary(results),
    ...introduction(results),
    ...background(results),
    "## Results",
    ...findings.flatMap((section) => section(results)),
    ...otherTools(results),
    ...seedSection(results),
    ...experiments,
    ...conclusion(results),
  ];
  return [...paper, ...references(paper), ...provenance(results)];
}

function background(results: Results): Block[] {
  if (isRatingStudy(results)) return RATING_BACKGROUND.flatMap((section) => section(results));
  if (isEventStudy(results)) return EVENT_BACKGROUND.flatMap((section) => section(results));
  return method(results);
}

export function figuresOf(blocks: readonly Block[]): Figure[] {
  return blocks.filter((block) => typeof block === "object" && "file" in block);
}

export function toMarkdown(blocks: readonly Block[], figureFolder: string): string {
  const parts = blocks.map((block) => {
    if (typeof block !== "object") return block;
    return "file" in block
      ? `![${text(block.alt)}](${figureFolder}/${block.file})`
      : `<details>\n<summary>${block.label}</summary>\n\n${block.content}\n\n</details>`;
  });
  return `${[REPORT_MARK, ...parts].filter(Boolean).join("\n\n")}\n`;
}
