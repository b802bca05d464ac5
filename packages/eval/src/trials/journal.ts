import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeAtomically } from "@matinee/core/node";
import { type Journal, runSubset } from "./executor.ts";
import type { Outcome } from "./trial.ts";

/**
 * Keeps each finished trial in a file of its own, so that an interrupted job resumes where it stopped. A trial is reused
 * only by the same build and version of its learner. `scope` must hold all else that results depend on, such as the data's fingerprint.
 */
export function fileJournal(directory: string, scope: object): Journal {
  let build: Promise<string> | undefined;
  return (executor) =>
    async function* (trials, inputs, job) {
      build ??= hashBuild();
      const context = { build: await build, scope };
      const keys = trials.map((trial) => ({ ...context, trial, version: inputs.learnerOf(trial).version }));
      const paths = keys.map((key) => join(directory, `${digest([JSON.stringify(key)])}.json`));
      const pending: number[] = [];
      for (const [index, path] of paths.entries()) {
        const outcome = await recordedAt(path);
        if (outcome) yield [index, outcome];
        else pending.push(index);
      }
      for await (const [index, outcome] of runSubset(executor, pending, trials, inputs, job)) {
        await writeAtomically(paths[index], `${JSON.stringify({ ...keys[index], outcome }, plainArrays)}\n`);
        yield [index, outcome];
      }
    };
}

/** A missing or damaged record only means running the trial again. */
async function recordedAt(path: string): Promise<Outcome | undefined> {
  const record = await readFile(path, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  return record?.outcome?.result || record?.outcome?.diverged ? record.outcome : undefined;
}

function plainArrays(_key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
}

/** Of the code and kernels beside this module. In the command's bundle, those include every model. */
export async function hashBuild(): Promise<string> {
  const folder = dirname(fileURLToPath(import.meta.url));
  const names = (await readdir(folder)).filter((name) => /\.([cm]?js|wasm)$/.test(name)).sort();
  return digest(await Promise.all(names.map((name) => readFile(join(folder, name)))));
}

export function digest(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 32);
}
