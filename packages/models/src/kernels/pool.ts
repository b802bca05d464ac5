import { Worker } from "node:worker_threads";
import { checkpoint, type JobOptions, MatineeError } from "@matinee/core";
import { threadCount } from "@matinee/core/node";
import { WORKER_URL } from "../kernel-files.ts";
import { Arena } from "./arena.ts";
import { type Budget, checkMemory } from "./budget.ts";
import type { Jobs, Reference } from "./layout.generated.ts";
import {
  awaitChange,
  BOARD_WORDS,
  DONE,
  FIRST_TICKET,
  ISSUED,
  JOB,
  KERNEL,
  runNextTask,
  type TaskKernel,
} from "./tickets.ts";

/** Below about this many multiplications, a job ends before a worker could start. */
const WORTH_A_WORKER = 2e8;
/** How long the calling thread computes before it lets the event loop turn. */
const SLICE_MILLISECONDS = 25;

/** Runs kernels on the calling thread and on workers, over one arena. */
export class Pool {
  readonly arena: Arena = new Arena();
  readonly threads: number;
  private readonly job: JobOptions;
  private readonly board = new Int32Array(new SharedArrayBuffer(4 * BOARD_WORDS));
  private readonly kernels = Object.values(this.arena.kernels) as TaskKernel[];
  private readonly workers: Worker[] = [];
  private failure: Error | undefined;
  private sliceEnd = 0;

  private constructor(job: JobOptions, budget: Budget) {
    this.job = job;
    this.threads = budget.multiplications < WORTH_A_WORKER ? 1 : threadCount(job);
    checkMemory(budget, this.threads);
  }

  /** Lends a pool to `work`. No worker outlives the call. */
  static async use<Result>(job: JobOptions, budget: Budget, work: (pool: Pool) => Promise<Result>): Promise<Result> {
    const pool = new Pool(job, budget);
    try {
      for (let thread = 1; thread < pool.threads; thread++) pool.startWorker(thread);
      return await work(pool);
    } finally {
      await Promise.all(pool.workers.map((worker) => worker.terminate()));
    }
  }

  /** Calls `kernel(job, task, thread)` for each task, in no fixed order. A `label` turns on progress reports. */
  async run<Name extends keyof Jobs>(
    kernel: Name,
    job: Reference<Jobs[Name]>,
    tasks: number,
    label?: string,
  ): Promise<void> {
    const { board } = this;
    const first = board[ISSUED];
    board[KERNEL] = Object.keys(this.arena.kernels).indexOf(kernel);
    board[JOB] = job.address;
    board[FIRST_TICKET] = first;
    Atomics.store(board, ISSUED, first + tasks);
    Atomics.notify(board, ISSUED);
    for (let done = first; done < first + tasks; done = Atomics.load(board, DONE)) {
      if (!runNextTask(board, this.kernels, 0)) awaitChange(board, DONE, done, SLICE_MILLISECONDS);
      if (performance.now() < this.sliceEnd) continue;
      await checkpoint(this.job, label ? { task: label, done: done - first, total: tasks } : undefined);
      if (this.failure) throw this.failure;
      this.sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
  }

  private startWorker(thread: number): void {
    const { module, memory } = this.arena;
    // The caller's own flags, such as --input-type, need not suit a worker.
    const worker = new Worker(WORKER_URL, { workerData: { module, memory, board: this.board, thread }, execArgv: [] });
    const fail = (reason: string): void => {
      this.failure ??= new MatineeError("WORKER_FAILED", `A worker thread stopped: ${reason}`);
    };
    worker.on("error", (error) => fail(error.message)).on("exit", (code) => fail(`exit status ${code}`));
    this.workers.push(worker);
  }
}
