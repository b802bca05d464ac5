import { MatineeError } from "@matinee/core";
import { platform } from "#platform";
import { ARENA_BYTES } from "./arena.ts";

/** What a job is expected to need. */
export interface Budget {
  readonly multiplications: number;
  /** Of the arena, given the number of threads. */
  bytes(threads: number): number;
  /** How to need less. */
  readonly remedy: string;
}

export function checkMemory({ bytes, remedy }: Budget, threads: number): void {
  const limit = Math.min(ARENA_BYTES, platform.memoryLimit());
  if (bytes(threads) <= limit) return;
  const [needed, most] = [bytes(threads), limit].map((count) => `${(count / 1e9).toFixed(1)} GB`);
  throw new MatineeError("TOO_LARGE", `This job needs about ${needed} of memory, and the limit is ${most}. ${remedy}`);
}
