import type { ModelResult, Results } from "@matinee/eval";
import { isCapstone } from "./capstone.ts";

/** More lines than this cannot be told apart. */
const MOST_SERIES = 6;

export function byRmse(models: readonly ModelResult[]): ModelResult[] {
  return models.toSorted((a, b) => a.rmse - b.rmse);
}

export function bestCapstone({ models }: Results): ModelResult | undefined {
  return byRmse(models.filter(isCapstone))[0];
}

/** The models from outside the capstone, and the best from inside it, most accurate first. Empty without the former. */
export function contenders(results: Results): ModelResult[] {
  const others = results.models.filter((model) => !isCapstone(model));
  const reference = bestCapstone(results);
  return others.length === 0 ? [] : byRmse(reference ? [reference, ...others] : others);
}

/** Few enough for one chart, keeping the last for contrast. */
export function charted(models: readonly ModelResult[]): ModelResult[] {
  return models.filter((_, at) => at < MOST_SERIES - 1 || at === models.length - 1);
}
