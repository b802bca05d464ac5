import { join } from "node:path";
import type { ModelResult } from "../packages/eval/src/index.ts";
import { WORK } from "./inputs.ts";
import { matinee, type NodeRun, type Run, typical } from "./process.ts";

export type Trained = NodeRun & Omit<ModelResult, "seconds"> & { readonly rmse: number };

/** Runs `train` with one model. `seconds` is that of the whole process. */
export function train(data: readonly string[], spec: string, repeat: typeof typical = typical): Trained {
  const run = repeat(() => matinee("train", ...data, "--model", spec, "--out", join(WORK, "study"), "--json"));
  return { ...JSON.parse(run.output).models.at(-1), ...run };
}

export function once<Result extends Run>(run: () => Result): Result {
  return run();
}

/** The RMSE in a peer's line of JSON. */
export function peerRmse(run: Run | undefined): string {
  return run ? JSON.parse(run.output).rmse.toFixed(4) : "";
}
