import type { ModelResult, Results } from "@matinee/eval";
import { isCapstone, isCourseSplit, passMark } from "../capstone.ts";
import { movieLensEdition } from "../editions.ts";
import { type Block, code, paragraph, text } from "../markdown.ts";
import { counted, itemNoun, leaders, list, percent, score, scoreGap } from "../wording.ts";

export function summary(results: Results): Block[] {
  const { data, models, rows } = results;
  const item = itemNoun(results);
  const best = lowest(models);
  const rmse = score(best[0].rmse);
  const lead =
    models.length === 1
      ? `The model ${names(best)} has a validation RMSE of ${rmse}.`
      : best.length === 1
        ? `The best of ${models.length} models is ${names(best)}, with a validation RMSE of ${rmse}.`
        : `The lowest validation RMSE is ${rmse}, shared by ${names(best)}.`;
  return [
    `# Predicting ${item} ratings: ${movieLensEdition(results) ?? text(data.name)}`,
    paragraph(`**${lead}**`, againstMean(models, best[0]), againstCapstone(models, best)),
    verdict(results),
    paragraph(
      `The data holds ${counted(data.ratings, "rating")} of ${counted(data.items, item)} by ${counted(data.users, "user")}.`,
      `Each model was fitted on ${counted(rows.train, "rating")} and scored on ${counted(rows.validation, "held-out rating")}.`,
      "RMSE, the root mean squared error, is in rating points; lower is better.",
    ),
  ];
}

function lowest(models: readonly ModelResult[]): ModelResult[] {
  return leaders(models, ({ rmse }) => -Number(score(rmse)));
}

function names(models: readonly ModelResult[]): string {
  return list(models.map(({ name }) => code(name)));
}

function againstMean(models: readonly ModelResult[], best: ModelResult): string | undefined {
  const mean = models.find(({ model }) => model === "mean");
  if (!mean || models.length === 1) return undefined;
  if (scoreGap(best.rmse, mean.rmse) === 0) return "No model improves on always predicting the mean rating.";
  return `That is ${percent(1 - best.rmse / mean.rmse)} below the ${score(mean.rmse)} of always predicting the mean rating.`;
}

function againstCapstone(models: readonly ModelResult[], best: readonly ModelResult[]): string | undefined {
  const capstone = lowest(models.filter(isCapstone));
  if (best.some(isCapstone) || capstone.every(({ model }) => model === "mean")) return undefined;
  return `The best score among the capstone models in this run is ${score(capstone[0].rmse)}, from ${names(capstone)}.`;
}

function verdict(results: Results): string | undefined {
  const mark = passMark(results);
  if (mark === undefined) return undefined;
  const { models } = results;
  const passing = models.filter(({ rmse }) => rmse < mark).sort((a, b) => a.rmse - b.rmse);
  const target = `The HarvardX course asks for an RMSE below ${mark} on MovieLens 10M`;
  const margin = score(Math.abs(mark - Math.min(...models.map(({ rmse }) => rmse))));
  const outcome =
    passing.length > 0
      ? `${target}, and ${names(passing)} ${passing.length === 1 ? "gets there, by" : "get there, by up to"} ${margin}.`
      : `${target}, and this run misses it by ${margin}.`;
  if (isCourseSplit(results))
    return `**Verdict: the pass mark is ${passing.length > 0 ? "met" : "not met"}.** ${outcome}`;
  return paragraph(
    "**Verdict: indicative only.**",
    outcome,
    "But the mark was set for the course's split (`harvardx`, seed 1, `rounding`), which this run did not use.",
  );
}
