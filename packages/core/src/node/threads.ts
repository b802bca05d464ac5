import { availableParallelism } from "node:os";
import { MatineeError } from "../errors.ts";
import { excerpt } from "../excerpt.ts";
import type { JobOptions } from "../job.ts";
import { cpuQuota } from "./cpu-quota.ts";

const MAX_THREADS = 256;

let quota: number | undefined;

/** As many as were asked for, but no more than can run at once: workers spin while they wait for each other. */
export function threadCount({ threads = MAX_THREADS }: JobOptions): number {
  if (Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS) return Math.min(threads, coreCount());
  const message = `threads must be a whole number from 1 to ${MAX_THREADS}, not ${excerpt(threads)}.`;
  throw new MatineeError("BAD_OPTION", message);
}

/** MATINEE_CORES overrules what the system says. */
function coreCount(): number {
  quota ??= cpuQuota();
  return Math.max(1, Math.floor(Number(process.env.MATINEE_CORES) || Math.min(availableParallelism(), quota)));
}
