import type { ListMetric, Ranking, Results } from "@matinee/eval";
import { bars } from "@matinee/viz";
import { type Compared, differenceOf, hasWidth, listContest, listMeasure } from "../contest.ts";
import { type Block, code, type Figure, MODEL_COLUMN, paragraph, table } from "../markdown.ts";
import { isMadeForLists } from "../other-models.ts";
import { predictors } from "../study.ts";
import { headline, listChange, runnerUp, span } from "../verdicts.ts";
import { amount, count, counted, itemNoun, listScore, optionally, percent } from "../wording.ts";

type Row = Ranking & { readonly name: string };

const HEADING = "### Recommendation lists";
const METRICS = ["ndcg", "precision", "recall"] as const;
const MORE_METRICS = ["hitRate", "mrr", "map", "novelty"] as const;
const MOST_BARS = 25;

export function lists(results: Results): Block[] {
  const rows = rowsOf(results);
  if (rows.length === 0) return [];
  const { users, relevantFrom } = rows[0];
  if (users === 0) {
    const cause =
      relevantFrom === undefined
        ? "held-out event could be listed"
        : `validation rating is ${amount(relevantFrom)} or more`;
    return [HEADING, `Left out, because no ${cause}.`];
  }
  const contest = listContest(results);
  return [
    HEADING,
    // With no RMSE to report, the summary has said this.
    predictors(results).length > 0 && paragraph(headline(contest, "validation"), runnerUp(contest)),
    rules(results, rows[0]),
    ...listTables(results),
    rows.length > 1 && chart(rows),
    ...knownAndNew(rows),
    ...byLength(results),
  ];
}

/** Each model's list metrics, and then the leader's paired differences from the rest. */
export function listTables(compared: Compared): Block[] {
  const rows = rowsOf(compared);
  const [best, ...others] = rows;
  const contests = METRICS.map((metric) => listContest(compared, metric));
  const column = (metric: ListMetric): { heading: string; cell: (row: Row) => string } => ({
    heading: listMeasure(metric, best.k).name,
    cell: (row) =>
      paragraph(
        optionally(row[metric], listScore),
        row.intervals?.[metric] && `(${span(row.intervals[metric], listScore)})`,
      ),
  });
  const paired = others.filter(({ name }) => hasWidth(differenceOf(contests[0], name, best.name)));
  return [
    rows.some(({ intervals }) => intervals) && "The brackets hold 95% intervals.",
    table(rows, [
      MODEL_COLUMN,
      ...METRICS.map(column),
      { heading: "Coverage", cell: ({ coverage }) => percent(coverage) },
    ]),
    paired.length > 0 &&
      table(paired, [
        { heading: `Lead of ${code(best.name)} over`, left: true, cell: ({ name }) => code(name) },
        ...contests.map((contest) => ({
          heading: contest.measure.name,
          cell: ({ name }: Row): string => listChange(differenceOf(contest, name, best.name)),
        })),
      ]),
    best.hitRate !== undefined &&
      "Hit rate is the share of lists with a hit, MRR the mean of one over the first hit's place, and MAP the mean average precision. Novelty, in bits, is higher where fewer users met what is listed.",
    best.hitRate !== undefined && table(rows, [MODEL_COLUMN, ...MORE_METRICS.map(column)]),
  ];
}

/** Names the rule by which a model's predictions become a list. */
export function cautionRule(caution: number, item: string): string {
  return caution === 0
    ? "Lists follow each model's own scores, with `caution` at 0."
    : `A model that predicts ratings lists by its prediction, less a handicap for ${item}s that few have rated, with \`caution\` at ${amount(caution)}.`;
}

function rowsOf({ models }: Compared): Row[] {
  return models.flatMap(({ name, ranking }) => (ranking ? { name, ...ranking } : [])).sort((a, b) => b.ndcg - a.ndcg);
}

function rules(results: Results, { k, relevantFrom, users }: Row): string {
  const { lists: rule, data, models } = results;
  const item = itemNoun(results);
  const isRated = data.feedback === "ratings";
  const hit = isRated
    ? `a validation rating${relevantFrom === undefined ? "" : ` of ${amount(relevantFrom)} or more`}`
    : `a listed ${item} that the user went on to meet in the validation set`;
  const isHandicapped = rule && !models.every(({ model, external }) => external || isMadeForLists(model));
  return paragraph(
    rule?.repeats
      ? `Each list is the top ${k} of all ${item}s, with those that the user already ${isRated ? "rated" : "met"} in training.`
      : `Each list is the top ${k} of the ${item}s that the user has not ${isRated ? "rated" : "met"} in training.`,
    isRated && isHandicapped && cautionRule(rule.caution, item),
    !isRated &&
      isHandicapped &&
      `Models that are not made for lists hold back little-known ${item}s, with \`caution\` at ${amount(rule.caution)}.`,
    isHandicapped &&
      models.some(({ model }) => isMadeForLists(model)) &&
      "A model made for lists follows its own scores, whatever the `caution`.",
    `A hit is ${hit}, and the figures are means over the ${counted(users, "user")} who could have one.`,
    `Coverage is the share of the training set's ${item}s that appear in any of those users' lists.`,
  );
}

function chart(all: readonly Row[]): Figure {
  const rows = all.slice(0, MOST_BARS);
  const { k, ndcg } = rows[0];
  const intervals = rows.map((row) => row.intervals?.ndcg);
  return {
    file: "ndcg.png",
    alt: `Bar chart of NDCG at ${k} by model. The highest is ${listScore(ndcg)}.`,
    draw: () =>
      bars(
        { labels: rows.map(({ name }) => name), series: [{ values: rows.map((row) => row.ndcg) }] },
        {
          title: `Quality of the top-${k} lists`,
          subtitle: `Higher is better${intervals.some(Boolean) ? ". The lines are 95% intervals" : ""}`,
          xLabel: `NDCG@${k}`,
          yLabel: "Model",
          horizontal: true,
          notes: rows.map((row) => listScore(row.ndcg)),
          intervals,
        },
      ),
  };
}

function knownAndNew(rows: readonly Row[]): Block[] {
  const { k, known, new: newcomers } = rows[0];
  if (!known || !newcomers) return [];
  return [
    `Of those users, ${count(newcomers.users)} ${newcomers.users === 1 ? "is" : "are"} new: with nothing in the training set, they get a list that is not personalised.`,
    // A group too small for an interval is too small for a figure of its own.
    known.intervals &&
      newcomers.intervals &&
      table(rows, [
        MODEL_COLUMN,
        ...(["known", "new"] as const).map((group) => ({
          heading: `NDCG@${k}, ${group} users`,
          cell: (row: Row): string => (row[group] ? listScore(row[group].ndcg) : ""),
        })),
      ]),
  ];
}

function byLength({ models }: Results): Block[] {
  const rows = models.flatMap(({ name, rankings = [] }) => rankings.slice(1).map((ranking) => ({ name, ...ranking })));
  if (rows.length === 0) return [];
  return [
    "At the other list lengths:",
    table(
      rows.sort((a, b) => a.k - b.k || b.ndcg - a.ndcg),
      [
        { heading: "Length", cell: ({ k }) => count(k) },
        MODEL_COLUMN,
        ...METRICS.map((metric) => ({
          heading: listMeasure(metric).name,
          cell: (row: Row): string => listScore(row[metric]),
        })),
        { heading: "Coverage", cell: ({ coverage }) => percent(coverage) },
      ],
    ),
  ];
}
