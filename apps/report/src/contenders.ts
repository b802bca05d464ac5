import type { Results } from "@matinee/eval";
import { isCapstone } from "./capstone.ts";
import { type Predictor, predictors } from "./study.ts";

/** More lines than this cannot be told apart. */
const MOST_SERIES = 6;

export function byRmse(models: readonly Predictor[]): Predictor[] {
  return models.toSorted((a, b) => a.rmse - b.rmse);
}

export function bestCapstone(results: Results): Predictor | undefined {
  return byRmse(predictors(results).filter(isCapstone))[0];
}

/** The rating predictors from outside the capstone, and the best from inside it, most accurate first. Empty without the former. */
export function contenders(results: Results): Predictor[] {
  const others = predictors(results).filter((model) => !isCapstone(model));
  const reference = bestCapstone(results);
  return others.length === 0 ? [] : byRmse(reference ? [reference, ...others] : others);
}

/** Few enough for one chart, keeping the last for contrast. */
export function charted(models: readonly Predictor[]): Predictor[] {
  return models.filter((_, at) => at < MOST_SERIES - 1 || at === models.length - 1);
}
