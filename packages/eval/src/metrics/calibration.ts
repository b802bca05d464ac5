import type { Dataset } from "@matinee/core";
import type { Calibration } from "../results/scores.ts";
import { type Predictor, pairsOf } from "./predictor.ts";

const LEVELS = [0.5, 0.8, 0.9, 0.95];

/** How often a predictor's intervals hold the rating, over the rows that it gives one for. Undefined if it gives none. */
export function calibration(
  predictor: Predictor,
  heldOut: Dataset,
  levels: readonly number[] = LEVELS,
): Calibration[] | undefined {
  const { ratings } = heldOut;
  if (!ratings || predictor.capabilities?.intervals === false) return undefined;
  const measured = levels.flatMap((level) => {
    const { low, high } = predictor.intervalAll?.(pairsOf(heldOut), level) ?? { low: [], high: [] };
    let rows = 0;
    let covered = 0;
    let width = 0;
    for (let row = 0; row < low.length; row++) {
      if (Number.isNaN(low[row])) continue;
      rows++;
      // Ratings are held in 32 bits, so the ends are compared in 32 bits too.
      if (Math.fround(low[row]) <= ratings[row] && ratings[row] <= Math.fround(high[row])) covered++;
      width += high[row] - low[row];
    }
    return rows > 0 ? { level, covered: covered / rows, width: width / rows } : [];
  });
  return measured.length > 0 ? measured : undefined;
}
