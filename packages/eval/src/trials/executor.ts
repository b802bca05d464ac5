import { checkpoint, type JobOptions, MatineeError } from "@matinee/core";
import type { RankingOptions } from "../metrics/list-plan.ts";
import type { TrialInputs } from "./inputs.ts";
import { runTrial } from "./run.ts";
import type { Outcome, Scored, Trial } from "./trial.ts";

/** Has each trial run by `runTrial`, anywhere and in any order, and yields each outcome with its trial's index. */
export type Executor = (
  trials: readonly Trial[],
  inputs: TrialInputs,
  job: JobOptions,
) => AsyncIterable<readonly [index: number, outcome: Outcome]>;

/** Wraps an executor so that it runs no trial twice. */
export type Journal = (executor: Executor) => Executor;

export interface TrialOptions extends JobOptions {
  readonly seed?: number;
  /** Scores top-k lists too. Without it, only a model that has no RMSE has its lists scored. */
  readonly ranking?: RankingOptions;
  /** `localExecutor` by default. */
  readonly executor?: Executor;
  readonly journal?: Journal;
}

/** Runs trials in this process, one after another, since each fit uses every thread. */
export const localExecutor: Executor = async function* (trials, inputs, job) {
  for (const [index, trial] of trials.entries()) {
    await checkpoint(job, { task: `Fitting ${trial.model.name}`, done: index, total: trials.length });
    yield [index, await runTrial(trial, inputs, job)];
  }
};

/** Has an executor run only the trials at these indices, and yields each outcome with its index among them all. */
export async function* runSubset(
  executor: Executor,
  indices: readonly number[],
  ...[trials, inputs, job]: Parameters<Executor>
): ReturnType<Executor> {
  if (indices.length === 0) return;
  const subset = indices.map((index) => trials[index]);
  for await (const [at, outcome] of executor(subset, inputs, job)) yield [indices[at], outcome];
}

/** What `take` makes of each trial's outcome, in the trials' order. If it throws, the trials that remain are dropped. */
export async function execute<Taken>(
  trials: readonly Trial[],
  inputs: TrialInputs,
  { executor = localExecutor, journal, threads, signal, onProgress }: TrialOptions,
  take: (outcome: Outcome) => Taken,
): Promise<Taken[]> {
  const taken = new Map<number, Taken>();
  const run = journal?.(executor) ?? executor;
  for await (const [index, outcome] of run(trials, inputs, { threads, signal, onProgress })) {
    taken.set(index, take(outcome));
  }
  return trials.map(({ model }, index) => {
    if (taken.has(index)) return taken.get(index) as Taken;
    throw new MatineeError("WORKER_FAILED", `The executor gave no outcome for a trial of ${model.name}.`);
  });
}

export function scoredOrThrow(outcome: Outcome): Scored {
  if ("diverged" in outcome) throw new MatineeError("DIVERGED", outcome.diverged);
  return outcome;
}
