import type { Results } from "@matinee/eval";
import { CAPSTONE, isCapstone, isCourseSplit, isRegularised } from "../capstone.ts";
import { type Block, code, formula, MODEL_COLUMN, paragraph, table, text } from "../markdown.ts";
import { OTHER_MODELS } from "../other-models.ts";
import { cite } from "../sources.ts";
import { predictors } from "../study.ts";
import { count, counted, instant, itemNoun, list, percent, rowNoun } from "../wording.ts";

export function method(results: Results): Block[] {
  const item = itemNoun(results);
  const { models } = results;
  const predicts = predictors(results).length > 0;
  return [
    "## Method",
    outerSplit(results),
    predicts && innerSplit(results),
    predicts && `With $r_{ui}$ the rating that user $u$ gave ${item} $i$, a model's score on a held-out set $V$ is`,
    predicts &&
      formula(
        String.raw`\mathrm{RMSE} = \sqrt{\frac{1}{|V|} \sum_{(u,i) \in V} \left( r_{ui} - \hat r_{ui} \right)^2}`,
      ),
    ...(models.some(({ ranking }) => ranking) ? listMetrics(item) : []),
    models.some(({ interval, ranking }) => interval ?? ranking?.intervals) &&
      "Intervals come from resampling whole users, since one person's errors are not independent. Every model meets the same resamples, so the interval of a difference is paired, and is often far narrower than those of the two scores.",
    ...(predicts ? capstoneModels(results) : []),
    ...otherModels(results),
  ];
}

function listMetrics(item: string): Block[] {
  return [
    `For a list of length $k$, precision is the share of its places that are hits, and recall the share of the user's $n$ possible hits that it holds. With $h_j$ equal to 1 where the ${item} in place $j$ is a hit, and 0 otherwise, the normalised discounted cumulative gain ${cite("ndcg")} is`,
    formula(
      String.raw`\mathrm{NDCG} = \sum_{j=1}^{k} \frac{h_j}{\log_2 (j + 1)} \Bigg/ \sum_{j=1}^{\min(k, n)} \frac{1}{\log_2 (j + 1)}`,
    ),
  ];
}

function outerSplit(results: Results): string {
  const { split, rows, data } = results;
  const [item, row] = [itemNoun(results), rowNoun(data)];
  const held = counted(rows.validation, row);
  const share = split.fraction === undefined ? "tenth" : percent(split.fraction);
  const descriptions: Record<typeof split.method, string> = {
    harvardx: paragraph(
      `The validation set of ${held} comes from the HarvardX course's recipe: draw ${split.fraction === undefined ? "a " : ""}${share} of the data${row === "rating" ? ", stratified by rating" : ""}, then put back any row whose user or ${item} would be missing from training.`,
      `The draw reproduces R's, with seed ${split.seed} and \`${split.sampleKind}\` sampling${isCourseSplit(results) ? ", as in the course" : ""}.`,
    ),
    random: `The validation set of ${held} was drawn at random, with seed ${split.seed}.`,
    time: `The validation set is the ${held} that came next after ${split.cutOff === undefined ? "one cut-off time" : `${instant(split.cutOff)} UTC`}.`,
    last: `The validation set of ${held} is the latest ${share} of each user's ${row}s.`,
    next: `The validation set of ${held} holds the last of each user's ${row}s.`,
    file: `The validation set of ${held} was supplied as a separate file.`,
  };
  return paragraph(
    descriptions[split.method],
    split.unknown > 0 &&
      `For ${count(split.unknown)} of them, the user or the ${item} is not in the training set; such rows are scored${predictors(results).length > 0 ? " with each model's fallback" : " like the rest"}, not dropped.`,
  );
}

function innerSplit({ rows: { innerTrain, innerTest }, models }: Results): string | false {
  if (innerTrain === undefined || innerTest === undefined) {
    return (
      models.some(isCapstone) && "The training set is too small to split again, so there are no inner test scores."
    );
  }
  const inner = models.filter(({ testRmse }) => testRmse !== undefined);
  if (inner.length === 0 && !models.some(isCapstone)) return false;
  return paragraph(
    `The course's recipe divides the training set into ${counted(innerTrain, "inner training rating")} and ${counted(innerTest, "inner test rating")}.`,
    `Each ${inner.every(isCapstone) ? "capstone model" : "model with an inner test score"} is fitted on the former and scored on the latter, then fitted again on the whole training set for its validation score.`,
    models.some(({ sweep }) => sweep) && "Only the inner test set has a say in the choice of λ.",
  );
}

function capstoneModels(results: Results): Block[] {
  const used = [...CAPSTONE].filter(([name]) => results.models.some(({ model }) => model === name));
  if (used.length === 0) return [];
  const item = itemNoun(results);
  const effects = [
    { symbol: "b_i", meaning: `$b_i$ for ${item} $i$`, rows: "i", residual: String.raw`r_{ui} - \mu` },
    { symbol: "b_u", meaning: "$b_u$ for user $u$", rows: "u", residual: String.raw`r_{ui} - \mu - b_i` },
    {
      symbol: "b_a",
      meaning: `$b_a$ for the ${item}'s age $a$`,
      rows: "a",
      residual: String.raw`r_{ui} - \mu - b_i - b_u`,
    },
  ].filter(({ symbol }) => used.some(([, { rule }]) => rule.includes(symbol)));
  const definitions = effects.map(
    ({ symbol, rows, residual }) =>
      String.raw`${symbol} &= \frac{1}{|R_${rows}| + \lambda} \sum_{R_${rows}} \left( ${residual} \right)`,
  );
  return [
    "### The capstone models",
    table(used, [
      { heading: "Model", left: true, cell: ([name]) => code(name) },
      { heading: String.raw`Prediction $\hat r_{ui}$`, left: true, cell: ([, { rule }]) => `$${rule}$` },
    ]),
    paragraph(
      used.some(([name]) => name !== "median") && String.raw`Here $\mu$ is the mean training rating.`,
      effects.length > 0 &&
        `Effects are fitted once each, to what the terms before them leave unexplained: ${effects.map(({ meaning }) => meaning).join(", then ")}. With $R$ the training ratings of the group in question,`,
    ),
    effects.length > 0 && formula(`\\begin{aligned}\n${definitions.join(" \\\\\n")}\n\\end{aligned}`),
    effects.length > 0 &&
      paragraph(
        results.models.some(isRegularised)
          ? "In the `reg-` models, a positive λ shrinks each effect towards zero, the more so the fewer ratings it rests on. Without that prefix, λ is 0."
          : "No model here is regularised, so λ is 0.",
        "Predictions are not clipped to the rating scale.",
        effects.some(({ symbol }) => symbol === "b_a") &&
          !results.exploration?.ages &&
          "The data has no release years, so the age effect is zero throughout.",
      ),
  ];
}

function otherModels(results: Results): Block[] {
  const { models, data } = results;
  const others = models.filter((model) => !isCapstone(model) && !model.external);
  if (others.length === 0) return [];
  const ratingsOf = (name: string): string =>
    name === "auto"
      ? "It predicts ratings as `mf` does, from the history alone."
      : "Its rating predictions are the baseline's.";
  const unknown = others.filter(({ model }) => !OTHER_MODELS.has(model)).map(({ name }) => code(name));
  const hasRmse = (name: string): boolean => predictors(results).some(({ model }) => model === name);
  return [
    models.some(isCapstone) ? "### Models from outside the capstone" : "### The models",
    ...[...OTHER_MODELS]
      .filter(
        ([name, { forLists }]) =>
          others.some(({ model }) => model === name) && (forLists || data.feedback === "ratings"),
      )
      .flatMap(([name, { idea, rule, forLists }]) => [
        paragraph(`${code(name)} ${idea}`, forLists && hasRmse(name) && ratingsOf(name)),
        rule && formula(rule),
      ]),
    unknown.length > 0 &&
      `Matinee has no description of ${list(unknown)}. ${unknown.length === 1 ? "It is" : "They are"} scored on the same validation set as any other model.`,
    "This run used these options:",
    table(others, [
      MODEL_COLUMN,
      {
        heading: "Options",
        left: true,
        cell: ({ options }) =>
          text(
            Object.entries(options)
              .map(([key, value]) => `${key} = ${value}`)
              .join(", "),
          ) || "none",
      },
    ]),
  ];
}
