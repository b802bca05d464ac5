import type { Results } from "@matinee/eval";
import { isCapstone, isCourseSplit, passMark } from "../capstone.ts";
import { bestCapstone, byRmse } from "../contenders.ts";
import { listContest, rmseContest, standingOf } from "../contest.ts";
import { type Block, bullets, code, paragraph } from "../markdown.ts";
import { cite } from "../sources.ts";
import { predictors } from "../study.ts";
import { headline } from "../verdicts.ts";
import { itemNoun, leaders, percent, rowNoun, score, scoreGap } from "../wording.ts";
import { capstoneSteps } from "./scores.ts";

export function conclusion(results: Results): Block[] {
  return [
    "## Conclusion",
    onRatings(results),
    onPassMark(results),
    onLists(results),
    "### Limits",
    bullets(limits(results)),
    "### Further work",
    bullets(furtherWork(results)),
  ];
}

function onRatings(results: Results): string | undefined {
  const [best] = byRmse(predictors(results));
  if (!best) return undefined;
  const gains = capstoneSteps(results).filter(({ gap }) => gap < 0);
  const [largest, smallest] = [-1, 1].map((sign) => leaders(gains, ({ gap }) => sign * gap));
  const capstone = bestCapstone(results);
  const share = (step: (typeof gains)[number]): string =>
    `${step.change.replace(/^./, (first) => first.toLowerCase())} (${score(-step.gap)})`;
  return paragraph(
    headline(rmseContest(results), "validation"),
    best.mae !== undefined &&
      `On average, a prediction by ${code(best.name)} is ${best.mae.toFixed(2)} rating points from the truth.`,
    gains.length > 1 &&
      largest.length === 1 &&
      smallest.length === 1 &&
      `Of the capstone's steps that lower the RMSE, the largest is ${share(largest[0])}, and the smallest is ${share(smallest[0])}.`,
    capstone &&
      scoreGap(capstone.rmse, best.rmse) < 0 &&
      `Going from ${code(capstone.name)} to ${code(best.name)} lowers the RMSE by ${score(scoreGap(best.rmse, capstone.rmse))}.`,
  );
}

function onPassMark(results: Results): string | undefined {
  const mark = passMark(results);
  const [best] = byRmse(predictors(results));
  if (mark === undefined || !best || !isCourseSplit(results)) return undefined;
  const capstone = bestCapstone(results);
  const judged = capstone && capstone.rmse < mark ? capstone : best;
  const { name, rmse, interval } = judged;
  return paragraph(
    `The goal of an RMSE below ${mark} is ${rmse < mark ? "met" : "missed"}: ${isCapstone(judged) ? "the capstone's " : ""}${code(name)} scores ${score(rmse)}.`,
    interval &&
      interval.low < mark &&
      mark < interval.high &&
      "The mark lies inside that score's 95% interval, so with other users the same model could fall on either side of it.",
  );
}

function onLists(results: Results): string | undefined {
  const contest = listContest(results);
  const [best] = contest.entries;
  if (!best) return undefined;
  const popularName = results.models.find(({ model }) => model === "popular")?.name;
  const popular = contest.entries.find(({ name }) => name === popularName);
  const ranking = results.models.find(({ name }) => name === best.name)?.ranking;
  return paragraph(
    headline(contest, "validation"),
    ranking && `In the lists of ${code(best.name)}, ${percent(ranking.precision)} of the places are hits.`,
    popular &&
      popular !== best &&
      popular.value > 0 &&
      (standingOf(contest, popular, best) === "real"
        ? `Its NDCG is ${percent(best.value / popular.value - 1)} above that of listing the most popular ${itemNoun(results)}s.`
        : `It is not clearly better than listing the most popular ${itemNoun(results)}s.`),
  );
}

function limits(results: Results): string[] {
  const { data, split, models } = results;
  const [item, row] = [itemNoun(results), rowNoun(data)];
  return [
    paragraph(
      results.overSeeds
        ? "But for the table of other seeds, the scores come from one split."
        : "The scores come from one split.",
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

/** Only what this run left untried, and its data allows. */
function furtherWork(results: Results): string[] {
  const { models, split, exploration, eventExploration } = results;
  const ran = (...names: string[]): boolean => models.some(({ model }) => names.includes(model));
  const predicts = predictors(results).length > 0;
  const hasLists = models.some(({ ranking }) => ranking);
  const hasTimes = Boolean(exploration?.ratingYears?.length || eventExploration?.timeline);
  return [
    predicts &&
      !ran("mf", "bayes") &&
      `Model each user's taste by matrix factorisation ${cite("mf")}, with \`--model mf\`.`,
    predicts && !ran("blend") && "See whether several models do better together than apart, with `--model blend`.",
    !hasLists && "Score each model's lists of recommendations too, with `--top 10`.",
    hasLists && !ran("popular") && "Compare the lists with one that is the same for everyone, with `--model popular`.",
    hasLists && !ran("auto") && "Combine several signals in one list, with `--model auto`.",
    hasTimes && split.method !== "time" && "Train on the past and score on the future, with `--split time`.",
    "Check that the scores hold on other splits, with `matinee cv`.",
  ].filter((step) => step !== false);
}
