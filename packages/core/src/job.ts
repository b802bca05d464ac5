import { nextTurn } from "#event-loop";

export interface Progress {
  /** What is being done, such as "Reading ratings.csv". */
  readonly task: string;
  readonly done: number;
  /** Missing when the end is not known. */
  readonly total?: number;
}

/** What every long-running call accepts. */
export interface JobOptions {
  /** Defaults to the number of cores. Results never depend on it. */
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Reports progress, lets the event loop turn, and throws if the job has been aborted. */
export async function checkpoint({ signal, onProgress }: JobOptions, progress?: Progress): Promise<void> {
  if (progress) onProgress?.(progress);
  await nextTurn();
  signal?.throwIfAborted();
}

/** The same job, with its progress reports marked as belonging to one part of it. */
export function labelled<Job extends JobOptions>(job: Job, label: string): Job {
  return { ...job, onProgress: (progress) => job.onProgress?.({ ...progress, task: `${label}: ${progress.task}` }) };
}
