import type { Results } from "@matinee/eval";
import { isCapstone, passMark } from "../capstone.ts";
import { movieLensEdition } from "../editions.ts";
import { type Block, code, paragraph } from "../markdown.ts";
import { cite } from "../sources.ts";
import { predictors } from "../study.ts";
import { counted, dataName, itemNoun, list, percent, rowNoun } from "../wording.ts";

export function introduction(results: Results): Block[] {
  const { data, models, rows } = results;
  const [item, row] = [itemNoun(results), rowNoun(data)];
  const predicts = predictors(results).length > 0;
  const mark = predicts ? passMark(results) : undefined;
  const capstone = models.filter(isCapstone);
  const others = models.filter((model) => !isCapstone(model)).map(({ name }) => code(name));
  const kinds = [
    capstone.length > 0 &&
      `${counted(capstone.length, "model")} from a capstone project ${cite("capstone")} for the HarvardX data science course ${cite("course")}`,
    others.length > 0 && list(others, 8),
  ].filter((kind) => kind !== false);
  return [
    "## Introduction",
    paragraph(
      `A recommender system uses what people have ${row === "rating" ? "rated" : "done"} so far to judge what each of them will want next.`,
      `In ${dataName(results)}, the average user has ${counted(Math.round((rows.train + rows.validation) / data.users), row)}, among ${counted(data.items, item)}.`,
      movieLensEdition(results) &&
        `The ratings were given on MovieLens, a site that the GroupLens research group runs at the University of Minnesota ${cite("movieLens")}.`,
    ),
    paragraph(
      predicts
        ? `This study asks how closely a model can predict a rating that it has not seen. Its measure is the root mean squared error (RMSE), which also decided the Netflix Prize ${cite("netflix")}.`
        : `This study asks how well a short list for each user can anticipate the ${item}s that they ${row === "rating" ? "like" : "turn to"}.`,
      mark !== undefined && `The goal, set by the HarvardX course PH125.9x, is an RMSE below ${mark}.`,
      predicts &&
        models.some(({ ranking }) => ranking) &&
        "It also asks how good a list of recommendations each makes.",
    ),
    paragraph(
      `It ${models.length > 1 ? "compares" : "tests"} ${kinds.join(" with ")}.`,
      `A validation set, ${percent(rows.validation / (rows.train + rows.validation))} of the ${row}s, is kept out of all fitting and used for scoring.`,
      "The next sections describe the data, set out the method, give the results, and say what can and cannot be concluded from them.",
    ),
  ];
}
