import { checkpoint, type JobOptions, MatineeError } from "@matinee/core";
import { platform } from "#platform";
import { Arena } from "./arena.ts";
import { type Budget, checkMemory } from "./budget.ts";
import type { Jobs, Reference } from "./kernels.generated.ts";
import {
  awaitChange,
  BOARD_WORDS,
  DONE,
  FAILED,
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
/** A budget is an estimate, so an arena that cannot grow gets this much more. */
const MARGIN = 2;

/** Runs kernels on the calling thread and on workers, over one arena. */
export class Pool {
  readonly arena: Arena;
  readonly threads: number;
  private readonly job: JobOptions;
  private readonly board: Int32Array;
  private readonly kernels: TaskKernel[];
  private readonly workers: (() => Promise<unknown>)[] = [];
  private failure: Error | undefined;
  private sliceEnd = 0;

  /** Whoever makes a pool must close it. */
  constructor(arena: Arena, threads: number, job: JobOptions) {
    this.arena = arena;
    this.threads = threads;
    this.job = job;
    this.board = new Int32Array(new (threads > 1 ? SharedArrayBuffer : ArrayBuffer)(4 * BOARD_WORDS));
    this.kernels = Object.values(arena.exports);
    const fail = (reason: string): void => {
      this.failure ??= new MatineeError("WORKER_FAILED", `A worker thread stopped: ${reason}`);
    };
    for (let thread = 1; thread < threads; thread++) {
      const data = { module: arena.module, memory: arena.memory, board: this.board, thread };
      this.workers.push(platform.startWorker(data, fail));
    }
  }

  /** Lends `work` a pool with an arena of its own. No worker outlives the call. */
  static async use<Result>(job: JobOptions, budget: Budget, work: (pool: Pool) => Promise<Result>): Promise<Result> {
    const threads = threadsFor(job, budget.multiplications);
    checkMemory(budget, threads);
    const pool = new Pool(new Arena(MARGIN * budget.bytes(threads)), threads, job);
    try {
      return await work(pool);
    } finally {
      await pool.close();
    }
  }

  /** Calls `kernel(job, task, thread)` for each task, in no fixed order. A `label` turns on progress reports. */
  async run<Name extends keyof Jobs>(
    kernel: Name,
    job: Reference<Jobs[Name]>,
    tasks: number,
    label?: string,
  ): Promise<void> {
    for (const done of this.work(kernel, job, tasks)) {
      if (performance.now() < this.sliceEnd) continue;
      await checkpoint(this.job, label ? { task: label, done, total: tasks } : undefined);
      if (this.failure) throw this.failure;
      this.sliceEnd = performance.now() + SLICE_MILLISECONDS;
    }
  }

  /** The same without letting the event loop turn. */
  runNow<Name extends keyof Jobs>(kernel: Name, job: Reference<Jobs[Name]>, tasks: number): void {
    for (const _ of this.work(kernel, job, tasks))
      if (Atomics.load(this.board, FAILED)) throw new MatineeError("WORKER_FAILED", "A worker thread stopped.");
  }

  /** Issues the tasks and joins in. Yields how many are done, after each task or wait. */
  private *work(kernel: keyof Jobs, { address }: Reference<string>, tasks: number): Generator<number> {
    const { board } = this;
    const first = board[ISSUED];
    board[KERNEL] = this.kernels.indexOf(this.arena.exports[kernel]);
    board[JOB] = address;
    board[FIRST_TICKET] = first;
    Atomics.store(board, ISSUED, first + tasks);
    Atomics.notify(board, ISSUED);
    for (let done = first; done < first + tasks; done = Atomics.load(board, DONE)) {
      if (!runNextTask(board, this.kernels, 0)) awaitChange(board, DONE, done, SLICE_MILLISECONDS);
      yield done - first;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((stop) => stop()));
  }
}

export function threadsFor(job: JobOptions, multiplications: number): number {
  return multiplications < WORTH_A_WORKER ? 1 : platform.threadCount(job);
}
