// What a worker does with a job. BullMQ runs this in a child process, so no kernel can hold up the renewal of its lock.

import { hostname } from "node:os";
import { checkDataset, type JobOptions, type MatineeError } from "@matinee/core";
import { hashBuild, type Learner, runTrial, TrialInputs } from "@matinee/eval";
import { growTrees, type SampleKind, type TreePlan } from "@matinee/models";
import type { SandboxedJob } from "bullmq";
import type { Redis } from "ioredis";
import * as v from "valibot";
import { connect } from "./connection.ts";
import { Downloads } from "./downloads.ts";
import { type Answer, envelope, type Job, job as jobSchema } from "./jobs.ts";
import { answerName, RunStore } from "./run-store.ts";
import { encode } from "./wire.ts";

/** What a fit depends on besides its rows and its spec. */
export interface Learning {
  readonly seed: number;
  readonly sampleKind?: SampleKind;
}

/** Gives the learner of a built-in model's spec, and throws for any other text. */
type LearnersFor = (learning: Learning) => (spec: string) => Learner;

const LOOK_MS = 1000;
/** An idle worker lets go of the data after this long. */
const IDLE_MS = 300_000;

export function processorFor(learnersFor: LearnersFor): (job: SandboxedJob) => Promise<void> {
  // Nothing else would end this process if the worker were killed.
  process.on("disconnect", () => process.exit(1));
  const threads = Number(process.env.MATINEE_WORKER_THREADS);
  let ready: Promise<[Redis, string]> | undefined;
  const downloads = new Downloads();
  /** Trials of one split share its stage and its training set. */
  let latest: { key: string; inputs: TrialInputs } | undefined;
  const idle = setTimeout(() => {
    downloads.clear();
    latest = undefined;
  }, IDLE_MS);

  async function perform(job: SandboxedJob<Job>, store: RunStore, options: JobOptions): Promise<unknown> {
    const { data, task } = job.data;
    const value = await downloads.get(store, data, (bytes) =>
      job.updateProgress(`Fetched ${(bytes / 1e6).toFixed(1)} MB of data.`),
    );
    if (task.kind === "trees") {
      job.updateProgress(`Growing trees ${task.first + 1} to ${task.first + task.count}.`);
      return growTrees(value as TreePlan, task.first, task.count, options);
    }
    const { trial, sampleKind } = task;
    const key = JSON.stringify([data.fingerprint, trial.seed, sampleKind]);
    if (latest?.key !== key) latest = { key, inputs: inputsOf(value, learnersFor({ seed: trial.seed, sampleKind })) };
    const { name } = latest.inputs.learnerOf(trial);
    job.updateProgress(`Fitting ${name}${"fold" in trial.split ? `, fold ${trial.split.fold + 1}` : ""}.`);
    return runTrial(trial, latest.inputs, options);
  }

  async function answer(job: SandboxedJob, build: string, store: RunStore, signal: AbortSignal): Promise<Answer> {
    try {
      const theirs: string = job.data.build;
      if (theirs !== build) {
        const builds = `${build.slice(0, 8)}, where this command's is ${theirs.slice(0, 8)}`;
        throw new Error(
          `The worker on ${hostname()} is another build of Matinee: ${builds}. Install the same on each machine.`,
        );
      }
      if (!v.is(jobSchema, job.data)) throw new Error("A worker was sent a job that is not valid.");
      return { value: await perform(job, store, { threads, signal }) };
    } catch (error) {
      const { name, code, message } = error as MatineeError;
      return { code: name === "MatineeError" ? code : "WORKER_FAILED", message };
    }
  }

  return async (job) => {
    if (!v.is(envelope, job.data)) return job.updateProgress("Dropped a job that is not Matinee's.");
    ready ??= Promise.all([connect(process.env.MATINEE_WORKER_QUEUE as string), hashBuild()]);
    const [redis, build] = await ready.catch((error) => {
      ready = undefined;
      throw error;
    });
    const store = new RunStore(redis, job.data.run);
    const ended = new AbortController();
    const look = async (): Promise<unknown> => (await store.isOpen().catch(() => true)) || ended.abort();
    const timer = setInterval(look, LOOK_MS);
    try {
      await look();
      const given = ended.signal.aborted ? undefined : await answer(job, build, store, ended.signal);
      const isWanted = given && (await store.put(answerName(job.id), Buffer.concat(encode(given))));
      if (!isWanted) await job.updateProgress("Dropped a job whose run has ended.");
      else if ("code" in given) await job.updateProgress(`A job failed: ${given.message}`);
    } finally {
      clearInterval(timer);
      idle.refresh();
    }
  };
}

function inputsOf(value: unknown, learnerOf: (spec: string) => Learner): TrialInputs {
  const { rows, folds } = value as Pick<TrialInputs, "rows" | "folds">;
  for (const data of "users" in rows
    ? [rows, ...(folds ?? [])]
    : rows.flatMap(({ train, heldOut }) => [train, heldOut]))
    checkDataset(data);
  return new TrialInputs(rows, ({ model }) => learnerOf(model.name), folds);
}
