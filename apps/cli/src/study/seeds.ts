import { seedOf } from "@matinee/core";
import type { SeedSpread } from "@matinee/eval";
import type { ScoringFlags } from "../flags/study.ts";
import type { Column } from "./columns.ts";

export function seedsOf({ seed, seeds = 1 }: ScoringFlags): number[] {
  return Array.from({ length: seeds }, (_, step) => seedOf({ seed: seed + step }));
}

/** RMSE, and NDCG at the first length, as their mean and standard deviation. */
export function seedColumns(spread: SeedSpread | undefined): Column<{ name: string }>[] {
  if (!spread) return [];
  return (["rmse", "ndcg"] as const).map((wanted) => [
    `${wanted.toUpperCase()} over ${spread.seeds.length} seeds`,
    ({ name }) => {
      const found = spread.models.find((model) => model.name === name)?.metrics.find(({ metric }) => metric === wanted);
      const digits = wanted === "rmse" ? 5 : 4;
      return found && `${found.mean.toFixed(digits)} ± ${found.sd.toFixed(digits)}`;
    },
  ]);
}
