import type { JobOptions } from "@matinee/core";
import { readPairs } from "@matinee/ingest";
import type { FoldPlan } from "@matinee/split";
import type { DataFlags } from "../flags/data.ts";
import type { FoldFlags } from "../flags/study.ts";

export async function foldPlanOf(flags: FoldFlags & DataFlags, job: JobOptions): Promise<FoldPlan> {
  const { folds, foldFiles, window, columns } = flags;
  if (!foldFiles) return { folds, window };
  const given = [];
  for (const file of foldFiles) given.push(await readPairs(file, { columns, ...job }));
  return { folds: given };
}
