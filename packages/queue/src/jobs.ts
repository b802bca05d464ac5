// What a run sends to a worker, and what comes back. It is all data: nothing in it names code or a file.

import type { ErrorCode } from "@matinee/core";
import * as v from "valibot";

const natural = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const positive = v.pipe(natural, v.minValue(1));
const real = v.pipe(v.number(), v.finite());
const text = v.pipe(v.string(), v.maxLength(4096));

/** Every build must keep this part as it is, so that any two can tell that they differ. */
export const envelope = v.object({
  run: v.pipe(v.string(), v.uuid()),
  build: v.pipe(v.string(), v.hexadecimal(), v.maxLength(64)),
});

const trial = v.strictObject({
  model: v.strictObject({ name: text, settings: v.optional(v.record(text, real)) }),
  split: v.union([
    v.strictObject({ given: natural }),
    v.strictObject({
      fold: natural,
      folds: positive,
      window: v.optional(v.union([real, text])),
      digest: v.optional(text),
    }),
  ]),
  seed: real,
  measure: v.strictObject({
    depth: v.picklist(["means", "users", "diagnostics"]),
    lists: v.optional(
      v.strictObject({
        ks: v.pipe(v.array(positive), v.nonEmpty()),
        relevantFrom: v.optional(real),
        rule: v.strictObject({ caution: v.pipe(real, v.minValue(0)), repeats: v.boolean() }),
      }),
    ),
  }),
});

export const job = v.strictObject({
  ...envelope.entries,
  data: v.strictObject({ fingerprint: v.pipe(v.string(), v.hexadecimal(), v.length(64)), chunks: positive }),
  task: v.variant("kind", [
    v.strictObject({ kind: v.literal("trial"), trial, sampleKind: v.optional(v.picklist(["rounding", "rejection"])) }),
    v.strictObject({ kind: v.literal("trees"), first: natural, count: positive }),
  ]),
});

export type Job = v.InferOutput<typeof job>;

/** A task's own failure is an answer too, since it would only fail again. */
export type Answer = { readonly value: unknown } | { readonly code: ErrorCode; readonly message: string };
