import type { Results } from "@matinee/eval";
import { isCapstone, isCourseSplit, passMark } from "../capstone.ts";
import { listContest, rmseContest } from "../contest.ts";
import { type Block, code, paragraph } from "../markdown.ts";
import { type Predictor, predictors } from "../study.ts";
import { headline, runnerUp } from "../verdicts.ts";
import { counted, dataName, dataSize, itemNoun, leaders, list, percent, rowNoun, score, scoreGap } from "../wording.ts";

export function summary(results: Results): Block[] {
  return predictors(results).length > 0 ? ofPredictions(results) : ofLists(results);
}

function ofPredictions(results: Results): Block[] {
  const models = predictors(results);
  const best = lowest(models);
  return [
    `# Predicting ${itemNoun(results)} ratings: ${dataName(results)}`,
    "## Summary",
    paragraph(
      `**${headline(rmseContest(results), "validation")}**`,
      againstMean(models, best[0]),
      againstCapstone(models, best),
    ),
    verdict(results),
    paragraph(
      sizes(results),
      "RMSE, the root mean squared error, is in rating points; lower is better.",
      models.every(({ interval }) => !interval) && "Too few users were scored for intervals, so any gap may be chance.",
    ),
  ];
}

function ofLists(results: Results): Block[] {
  const contest = listContest(results);
  const isScored = contest.entries.length > 0;
  return [
    `# Recommending ${itemNoun(results)}s: ${dataName(results)}`,
    "## Summary",
    isScored ? paragraph(`**${headline(contest, "validation")}**`, runnerUp(contest)) : "**No list could be scored.**",
    paragraph(
      sizes(results),
      isScored &&
        `NDCG runs from 0 to 1, and is higher the nearer the top a list puts the ${itemNoun(results)}s that were held out.`,
    ),
  ];
}

function sizes(results: Results): string {
  const { data, rows } = results;
  const row = rowNoun(data);
  return paragraph(
    `The data holds ${dataSize(data)} ${row === "rating" ? "of" : "on"} ${counted(data.items, itemNoun(results))} by ${counted(data.users, "user")}.`,
    `Each model was fitted on ${counted(rows.train, row)} and scored on ${counted(rows.validation, `held-out ${row}`)}.`,
  );
}

function lowest(models: readonly Predictor[]): Predictor[] {
  return leaders(models, ({ rmse }) => -Number(score(rmse)));
}

function names(models: readonly Predictor[]): string {
  return list(models.map(({ name }) => code(name)));
}

function againstMean(models: readonly Predictor[], best: Predictor): string | undefined {
  const mean = models.find(({ model }) => model === "mean");
  if (!mean || models.length === 1) return undefined;
  if (scoreGap(best.rmse, mean.rmse) === 0) return "No model improves on always predicting the mean rating.";
  return `That is ${percent(1 - best.rmse / mean.rmse)} below the ${score(mean.rmse)} of always predicting the mean rating.`;
}

function againstCapstone(models: readonly Predictor[], best: readonly Predictor[]): string | undefined {
  const capstone = lowest(models.filter(isCapstone));
  if (best.some(isCapstone) || capstone.every(({ model }) => model === "mean")) return undefined;
  return `The best score among the capstone models in this run is ${score(capstone[0].rmse)}, from ${names(capstone)}.`;
}

function verdict(results: Results): string | undefined {
  const mark = passMark(results);
  if (mark === undefined) return undefined;
  const models = predictors(results);
  const passing = models.filter(({ rmse }) => rmse < mark).sort((a, b) => a.rmse - b.rmse);
  const target = `The HarvardX course asks for an RMSE below ${mark} on MovieLens 10M`;
  const margin = score(Math.abs(mark - Math.min(...models.map(({ rmse }) => rmse))));
  const outcome =
    passing.length > 0
      ? `${target}, and ${names(passing)} ${passing.length === 1 ? "gets there, by" : "get there, the best by"} ${margin}.`
      : `${target}, and this run misses it by ${margin}.`;
  if (isCourseSplit(results))
    return `**Verdict: the pass mark is ${passing.length > 0 ? "met" : "not met"}.** ${outcome}`;
  return paragraph(
    "**Verdict: indicative only.**",
    outcome,
    "But the mark was set for the course's split (`harvardx`, seed 1, `rounding`), which this run did not use.",
  );
}
