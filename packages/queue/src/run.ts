import { randomUUID } from "node:crypto";
import { type JobOptions, MatineeError } from "@matinee/core";
import { hashBuild } from "@matinee/eval";
import { Queue, QueueEvents } from "bullmq";
import type { Redis } from "ioredis";
import { addressOf, connect, QUEUE_NAME, reasonOf } from "./connection.ts";
import type { Answer, Job } from "./jobs.ts";
import { answerName, chunkName, RunStore } from "./run-store.ts";
import { decode, encode, fingerprintOf } from "./wire.ts";

interface RunOptions {
  readonly signal?: AbortSignal;
  /** What a person who is waiting would want to know. */
  note(message: string): void;
  /** How long the server may be out of reach; 30 seconds by default. */
  readonly patienceMs?: number;
}

/** Only a worker's death uses an attempt. */
const JOB_OPTIONS = { attempts: 3, removeOnComplete: true, removeOnFail: { age: 3600 } };
/** Events are lost in an outage, so every job is also looked at this often. */
const LOOK_MS = 1000;
const RENEW_MS = 20_000;
const WITHDRAW_MS = 3000;

/** One command's use of the queue. */
export class Run {
  private readonly id = randomUUID();
  private readonly address: string;
  private readonly build: string;
  private readonly options: RunOptions;
  private readonly redis: Redis;
  private readonly listener: Redis;
  private readonly store: RunStore;
  private readonly queue: Queue<Job>;
  private readonly events: QueueEvents;
  private readonly renewal: NodeJS.Timeout;
  private readonly uploaded = new WeakMap<object, Job["data"]>();
  private readonly fingerprints = new Set<string>();
  private readonly unanswered = new Set<string>();
  /** Jobs that an event says have ended. */
  private readonly ended = new Set<string>();
  private wake?: () => void;
  private sent = 0;
  private workers?: number;

  private constructor(address: string, redis: Redis, build: string, options: RunOptions) {
    this.address = address;
    this.redis = redis;
    this.build = build;
    this.options = options;
    this.store = new RunStore(redis, this.id);
    this.listener = redis.duplicate();
    this.queue = new Queue(QUEUE_NAME, { connection: redis, defaultJobOptions: JOB_OPTIONS });
    this.events = new QueueEvents(QUEUE_NAME, { connection: this.listener });
    // A failure that matters reaches `ask`.
    for (const source of [this.listener, this.queue, this.events] as NodeJS.EventEmitter[])
      source.on("error", () => {});
    const hear = ({ jobId }: { jobId: string }): void => {
      if (this.unanswered.has(jobId)) this.ended.add(jobId);
      this.wake?.();
    };
    this.events.on("completed", hear).on("failed", hear);
    this.renewal = setInterval(() => this.store.renew().catch(() => {}), RENEW_MS);
  }

  /** However `work` ends, its jobs are withdrawn and its data leaves the server. */
  static async use<Result>(url: string, options: RunOptions, work: (run: Run) => Promise<Result>): Promise<Result> {
    const run = new Run(addressOf(url), await connect(url), await hashBuild(), options);
    try {
      await run.ask(Promise.all([run.store.open(), run.events.waitUntilReady()]));
      return await work(run);
    } finally {
      await run.close();
    }
  }

  /** Sends what `make` gives, once for each `source` and for each content. */
  async upload(source: object, make: () => unknown, { onProgress }: JobOptions): Promise<Job["data"]> {
    const known = this.uploaded.get(source);
    if (known) return known;
    const chunks = encode(make());
    const data = { fingerprint: fingerprintOf(chunks), chunks: chunks.length };
    for (const [at, chunk] of this.fingerprints.has(data.fingerprint) ? [] : chunks.entries()) {
      onProgress?.({ task: "Sending the data", done: at, total: chunks.length });
      if (!(await this.ask(this.store.put(chunkName(data.fingerprint, at), chunk)))) throw this.lost();
    }
    this.fingerprints.add(data.fingerprint);
    this.uploaded.set(source, data);
    return data;
  }

  /** Yields each task's result as it comes, with its index. `noun` names the tasks in progress reports. */
  async *perform(
    data: Job["data"],
    tasks: readonly Job["task"][],
    noun: string,
    { onProgress }: JobOptions,
  ): AsyncGenerator<[index: number, value: unknown]> {
    const { id: run, build } = this;
    const jobs = tasks.map((task) => ({
      name: task.kind,
      data: { run, build, data, task },
      opts: { jobId: `${run}-${this.sent++}` },
    }));
    const pending = new Map(jobs.map(({ opts }, index) => [opts.jobId, index]));
    for (const id of pending.keys()) this.unanswered.add(id);
    await this.ask(this.queue.addBulk(jobs));
    for (let lookAt = 0; pending.size > 0; ) {
      const looksAtAll = performance.now() >= lookAt;
      if (looksAtAll) {
        await this.look();
        lookAt = performance.now() + LOOK_MS;
      }
      const [done, total] = [tasks.length - pending.size, tasks.length];
      onProgress?.({ task: `${done} of ${total} ${noun} done, on ${workersIn(this.workers)}`, done, total });
      const ids = [...pending.keys()].filter((id) => this.ended.delete(id) || looksAtAll);
      const answers = await this.ask(Promise.all(ids.map((id) => this.answerOf(id))));
      // What has been done is handed over before any failure, so that a journal keeps it.
      for (const [at, answer] of answers.entries()) {
        if (!answer || !("value" in answer)) continue;
        yield [pending.get(ids[at]) as number, answer.value];
        pending.delete(ids[at]);
      }
      const failure = answers.find((answer) => answer && "code" in answer);
      if (failure && "code" in failure) throw new MatineeError(failure.code, failure.message);
      if (pending.size > 0 && ![...pending.keys()].some((id) => this.ended.has(id))) await this.nextEvent(lookAt);
    }
  }

  private async look(): Promise<void> {
    const [isOpen, workers] = await this.ask(Promise.all([this.store.renew(), this.queue.getWorkersCount()]));
    if (!isOpen) throw this.lost();
    if (workers !== this.workers)
      this.options.note(
        workers > 0
          ? `The queue at ${this.address} has ${workersIn(workers)}.`
          : `Waiting for a worker on the queue at ${this.address}. Start one with: matinee worker --queue URL`,
      );
    this.workers = workers;
  }

  /** Undefined while the job waits or runs. */
  private async answerOf(id: string): Promise<Answer | undefined> {
    // In this order, since a worker stores its answer before its job ends.
    const state = await this.queue.getJobState(id);
    const bytes = await this.store.get(answerName(id));
    if (bytes) {
      this.unanswered.delete(id);
      await this.store.drop(answerName(id));
      return decode([bytes]) as Answer;
    }
    if (state === "unknown") return this.lost();
    if (state !== "failed") return undefined;
    const reason = (await this.queue.getJob(id))?.failedReason;
    return {
      code: "WORKER_FAILED",
      message: `Each worker that took one of the jobs stopped (${reason}). It may need more memory.`,
    };
  }

  private nextEvent(latest: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, latest - performance.now());
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  /** The server's reply, unless it is too long in coming or the run is stopped first. */
  private ask<Reply>(reply: Promise<Reply>): Promise<Reply> {
    const { signal, note, patienceMs = 30_000 } = this.options;
    const fault = (problem: string): Error =>
      new MatineeError("WORKER_FAILED", `The queue at ${this.address} ${problem}.`);
    return new Promise((resolve, reject) => {
      const stop = (): void => settle(reject)(signal?.reason);
      const timers = [
        setTimeout(() => note(`Waiting for the queue at ${this.address}, which does not answer.`), patienceMs / 10),
        setTimeout(() => settle(reject)(fault(`has been out of reach for ${patienceMs / 1000} s`)), patienceMs),
      ];
      const settle =
        <Value>(end: (value: Value) => void) =>
        (value: Value): void => {
          timers.forEach(clearTimeout);
          signal?.removeEventListener("abort", stop);
          end(value);
        };
      signal?.addEventListener("abort", stop);
      reply.then(settle(resolve), (error) => settle(reject)(fault(`refused a request (${reasonOf(error)})`)));
      if (signal?.aborted) stop();
    });
  }

  private lost(): MatineeError {
    const causes = "Its server may have restarted without saving, or run out of memory";
    return new MatineeError(
      "WORKER_FAILED",
      `The queue at ${this.address} has lost this run. ${causes}. Run the command again.`,
    );
  }

  /** A job under way can't be removed, but its worker drops it on seeing the data gone. */
  private async close(): Promise<void> {
    clearInterval(this.renewal);
    const withdrawn = Promise.allSettled([
      ...[...this.unanswered].map((id) => this.queue.remove(id)),
      this.store.close(),
    ]);
    await Promise.race([withdrawn, new Promise((resolve) => setTimeout(resolve, WITHDRAW_MS).unref())]);
    for (const part of [this.events, this.queue]) part.close().catch(() => {});
    for (const client of [this.listener, this.redis]) client.disconnect();
  }
}

function workersIn(count = 0): string {
  return count === 1 ? "1 worker" : `${count} workers`;
}
