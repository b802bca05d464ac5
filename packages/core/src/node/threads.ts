import { availableParallelism } from "node:os";
import { MatineeError } from "../errors.ts";
import type { JobOptions } from "../job.ts";

const MAX_THREADS = 256;

export function threadCount({ threads = Math.min(availableParallelism(), MAX_THREADS) }: JobOptions): number {
  if (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS) return threads;
  throw new MatineeError("BAD_OPTION", `threads must be a whole number from 1 to ${MAX_THREADS}, not ${threads}.`);
}
