import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "@matinee/core/node";

/** Returns a trial's result, calling `run` only if it has none yet. Trials and results are plain JSON. */
export type Journal = <Result>(trial: object, run: () => Promise<Result>) => Promise<Result>;

export const NO_JOURNAL: Journal = (_, run) => run();

/**
 * Keeps each finished trial in a file of its own, so that an interrupted job resumes where it stopped. `scope` must
 * hold all else that results depend on, such as the data's fingerprint.
 */
export function fileJournal(directory: string, scope: object): Journal {
  return async (trial, run) => {
    const whole = { ...scope, ...trial };
    const path = join(
      directory,
      `${createHash("sha256").update(JSON.stringify(whole)).digest("hex").slice(0, 32)}.json`,
    );
    // A missing or damaged record only means running the trial again.
    const recorded = await readFile(path, "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
    if (recorded?.result) return recorded.result;
    const result = await run();
    await writeAtomically(path, `${JSON.stringify({ trial: whole, result })}\n`);
    return result;
  };
}
