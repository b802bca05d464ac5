// A model of the user's own, from a JavaScript file.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { parse } from "node:path";
import { pathToFileURL } from "node:url";
import { excerpt, MatineeError } from "@matinee/core";
import type { Learner, Predictor, SearchSpace, Settings } from "@matinee/eval";

export interface ModelModule {
  /** False where it exports one learner, and not a function that makes them. */
  readonly takesSettings: boolean;
  /** The ranges that it exports for tuning. */
  readonly space?: SearchSpace;
  learnerWith(settings: Settings): Learner;
}

const LONGEST_REASON = 200;
const SCORED_METHODS = ["predict", "predictAll", "recommend", "recommendAll"] as const;

let isResolverRegistered = false;

export async function loadModule(path: string): Promise<ModelModule> {
  const file = excerpt(path);
  const source = await readFile(path).catch((cause) => {
    throw new MatineeError("NOT_FOUND", `Could not read the model ${file} (${cause.code}).`, { cause });
  });
  if (!isResolverRegistered) register("./resolve-models.js", import.meta.url);
  isResolverRegistered = true;
  const exports = await import(pathToFileURL(path).href).catch((cause) => {
    throw failure(`Could not load ${file}`, cause);
  });
  const exported = exports.default ?? exports;
  const takesSettings = typeof exported === "function";
  const digest = createHash("sha256").update(source).digest("hex");

  function learnerWith(settings: Settings): Learner {
    if (!takesSettings && Object.keys(settings).length > 0)
      throw new MatineeError("BAD_OPTION", `${file} takes no options. For that, export default (settings) => learner.`);
    let learner: Partial<Learner> | undefined;
    try {
      learner = takesSettings ? exported({ ...settings }) : exported;
    } catch (cause) {
      throw failure(`${file} could not make its learner`, cause);
    }
    if (typeof learner?.fit !== "function")
      throw new MatineeError(
        "BAD_OPTION",
        `${file} must export default { name, fit }, or a function that returns one.`,
      );
    const { name = parse(path).name, version } = learner;
    if (typeof name !== "string" || name.trim() === "")
      throw new MatineeError("BAD_OPTION", `The name in ${file} must be some text, not ${excerpt(name)}.`);
    return { name, version: JSON.stringify([digest, version]), ...checked(learner as Learner, file) };
  }
  return { takesSettings, space: exports.space, learnerWith };
}

function checked(learner: Learner, file: string): Pick<Learner, "fit" | "describe"> {
  return {
    async fit(train, context) {
      let model: Predictor | undefined;
      try {
        model = await learner.fit(train, context);
      } catch (cause) {
        const { name, code } = Object(cause);
        throw name === "AbortError" || code === "DIVERGED" ? cause : failure(`${file} failed to fit`, cause);
      }
      if (SCORED_METHODS.some((method) => typeof model?.[method] === "function")) return model;
      throw new MatineeError(
        "BAD_OPTION",
        `The fit of ${file} must return an object with predict(user, item, time) or recommend(user, { count }).`,
      );
    },
    describe: async (model, train) => ({ options: recordable(model), ...(await learner.describe?.(model, train)) }),
  };
}

function recordable({ options = {} }: Predictor): Record<string, number | string | boolean> {
  const isPlain = (value: unknown): boolean => Number.isFinite(value) || ["string", "boolean"].includes(typeof value);
  return Object.fromEntries(Object.entries(options).filter(([, value]) => isPlain(value))) as Settings;
}

function failure(what: string, cause: unknown): MatineeError {
  const reason = String(cause).split("\n")[0].slice(0, LONGEST_REASON);
  return new MatineeError("BAD_DATA", `${what} (${reason}). Set MATINEE_DEBUG=1 for the stack trace.`, { cause });
}
