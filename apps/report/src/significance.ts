import type { Results } from "@matinee/eval";
import { score } from "./wording.ts";

type Difference = Results["differences"][number];

export function span({ low, high }: { low: number; high: number }): string {
  return `${score(low)} to ${score(high)}`;
}

/** `to`'s RMSE minus `from`'s, whichever way round it was stored. */
export function differenceOf(differences: readonly Difference[], from: string, to: string): Difference | undefined {
  const reverse = differences.find((found) => found.from === to && found.to === from);
  if (reverse) return { from, to, change: -reverse.change, low: -reverse.high, high: -reverse.low };
  return differences.find((found) => found.from === from && found.to === to);
}

/** Says whether a change in RMSE is more than the luck of which users were drawn. Nothing, if there is no change. */
export function verdictOn(difference: Difference | undefined): string | undefined {
  if (!difference || (difference.low === 0 && difference.high === 0)) return undefined;
  const bounds = `its 95% interval, ${span(difference)},`;
  if (difference.high < 0) return `The gain is real: ${bounds} lies below zero.`;
  if (difference.low > 0) return `The loss is real: ${bounds} lies above zero.`;
  return `The difference could be chance: ${bounds} includes zero.`;
}
