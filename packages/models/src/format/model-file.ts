import { type Dataset, MatineeError } from "@matinee/core";
import * as v from "valibot";
import { baselineShareSchema, type FittedModel, isSoundShare } from "../algorithms/fitted-model.ts";
import { arenaFor, type NumberArray } from "../algorithms/open.ts";
import type { Lookup } from "../algorithms/spec.ts";
import { real } from "../maths/soundness.ts";
import type { ArrayType } from "../runtime/arena.ts";
import type { ByteSource } from "../runtime/platform-types.ts";
import { openContainer, toBlocks, Unreadable } from "./container.ts";
import { migrate } from "./migrations.ts";
import { isSoundCorpus, restoreCorpus, storeCorpus, storedCorpus } from "./stored-corpus.ts";
import { restoreUpdates, storedUpdates, storeUpdates } from "./stored-updates.ts";

const optionValues = v.record(v.string(), v.union([real, v.string(), v.boolean()]));
const storedModel = v.object({
  name: v.string(),
  options: optionValues,
  given: v.optional(optionValues),
  seed: real,
  corpus: storedCorpus,
  baseline: v.optional(baselineShareSchema),
  state: v.unknown(),
  updates: v.optional(storedUpdates),
});

/** A model, and the log of its updates. */
interface Decoded {
  readonly fitted: FittedModel;
  readonly updates?: Dataset;
}

export function encodeModel({ fitted, updates }: Decoded): Uint8Array[] {
  return toBlocks(
    v.parse(storedModel, { ...fitted, corpus: storeCorpus(fitted.corpus), updates: updates && storeUpdates(updates) }),
    fitted.corpus.published !== undefined,
  );
}

/** `label` names the source in messages. */
export async function decodeModel(source: ByteSource, label: string, lookUp: Lookup): Promise<Decoded> {
  try {
    return await decode(source, lookUp);
  } catch (cause) {
    if (cause instanceof MatineeError && cause.code !== "BAD_OPTION") throw cause;
    // The cause is left out, since a schema's complaint holds the data that it is about.
    const problem = cause instanceof Unreadable ? cause.message : "holds a model that this release cannot open";
    throw new MatineeError("BAD_MODEL_FILE", `${label} ${problem}.`);
  }
}

async function decode(source: ByteSource, lookUp: Lookup): Promise<Decoded> {
  const container = await migrate(await openContainer(source));
  const { updates, ...stored } = v.parse(storedModel, container.value);
  const algorithm = lookUp(stored.name);
  const empty = v.parse(algorithm.schema, stored.state);
  const arena = arenaFor(algorithm, empty, stored.corpus);
  const state = container.relocate(empty, (like) =>
    arena.allocate(like.constructor as ArrayType<NumberArray>, like.length),
  );
  await container.fill();
  const corpus = restoreCorpus(stored.corpus);
  const isSound = isSoundCorpus(corpus) && algorithm.isSound(state, corpus) && isSoundShare(stored.baseline, corpus);
  if (!isSound) throw new Error("its tables do not fit together");
  const fitted = { ...stored, corpus, arena, state, scorer: algorithm.open(state, corpus, arena) };
  return { fitted, updates: updates && restoreUpdates(updates) };
}
