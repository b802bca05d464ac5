import type { Executor, Outcome, TrialInputs } from "@matinee/eval";
import type { GrownTrees, TreeGrower } from "@matinee/models";
import type { Job } from "./jobs.ts";
import type { Learning } from "./processor.ts";
import type { Run } from "./run.ts";

/** A job of fewer trees would spend more of its time getting ready than growing them. */
const FEWEST_TREES = 4;
const MOST_PARTS = 256;

/** Runs trials on the workers, which make each learner afresh from its name. */
export function queueExecutor(run: Run, { sampleKind }: Pick<Learning, "sampleKind">): Executor {
  return async function* (trials, inputs, job) {
    const data = await run.upload(inputs.rows, () => rowsOf(inputs), job);
    const tasks = trials.map((trial) => ({ kind: "trial", trial, sampleKind }) as Job["task"]);
    yield* run.perform(data, tasks, "trials", job) as AsyncIterable<[number, Outcome]>;
  };
}

export function queueTreeGrower(run: Run): TreeGrower {
  return async (plan, trees, job) => {
    const size = Math.max(FEWEST_TREES, Math.ceil(trees / MOST_PARTS));
    const tasks = Array.from({ length: Math.ceil(trees / size) }, (_, part): Job["task"] => {
      const first = part * size;
      return { kind: "trees", first, count: Math.min(size, trees - first) };
    });
    const parts: GrownTrees[] = [];
    for await (const [part, grown] of run.perform(await run.upload(plan, () => plan, job), tasks, "sets of trees", job))
      parts[part] = grown as GrownTrees;
    return parts;
  };
}

function rowsOf({ rows, folds }: TrialInputs): Pick<TrialInputs, "rows" | "folds"> {
  // A split that is disjoint by design says so through its prototype, which is not sent.
  return {
    folds,
    rows: "users" in rows ? rows : rows.map((split) => ({ ...split, ...("disjoint" in split && { disjoint: true }) })),
  };
}
