import { MatineeError, sum } from "@matinee/core";
import { LIST_METRICS, type Scores, type SeedSpread } from "../results/scores.ts";

export interface Study {
  readonly models: readonly (Scores & { readonly name: string })[];
}

/** Runs a study once for each seed. Returns the first, with each metric's mean and standard deviation over them all. */
export async function repeatSeeds<Result extends Study>(
  seeds: readonly number[],
  run: (seed: number) => Promise<Result>,
): Promise<Result & { overSeeds?: SeedSpread }> {
  if (seeds.length === 0 || new Set(seeds).size < seeds.length) {
    throw new MatineeError("BAD_OPTION", "Give at least one seed, and each only once.");
  }
  const studies: Result[] = [];
  for (const seed of seeds) studies.push(await run(seed));
  if (seeds.length === 1) return studies[0];
  const models = studies[0].models.map(({ name }, at) => {
    const runs = studies.map((study) => metricsOf(study.models[at]));
    const metrics = runs[0].map(({ value: _value, ...label }, place) => ({
      ...label,
      ...spreadOf(runs.map((metrics) => metrics[place].value)),
    }));
    return { name, metrics };
  });
  return { ...studies[0], overSeeds: { seeds: [...seeds], models } };
}

function metricsOf(scores: Scores): { metric: string; k?: number; value: number }[] {
  return [
    ...(["rmse", "mae"] as const).map((metric) => ({ metric, value: scores[metric] })),
    ...(scores.rankings ?? []).flatMap((ranking) =>
      [...LIST_METRICS, "coverage" as const].map((metric) => ({ metric, k: ranking.k, value: ranking[metric] })),
    ),
  ].flatMap(({ value, ...label }) => (value === undefined ? [] : { ...label, value }));
}

function spreadOf(values: number[]): { mean: number; sd: number; values: number[] } {
  const mean = sum(values) / values.length;
  return { mean, sd: Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1)), values };
}
