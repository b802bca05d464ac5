import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Dataset } from "@matinee/core";
import { fileJournal, type Journal, type Learner, type RankingOptions } from "@matinee/eval";
import { fit, listModels, TrainingSet } from "@matinee/models";
import manifest from "../package.json" with { type: "json" };
import type { NamedSpec } from "./specs.ts";

export interface RankingFlags {
  readonly top?: number;
  readonly relevantFrom?: number;
}

const trainingSets = new WeakMap<Dataset, TrainingSet>();

/** Learners that meet the same rows share one TrainingSet. */
export function learnerOf({ name, spec }: NamedSpec, seed: number): Learner {
  return {
    name,
    fit(train, job) {
      const training = trainingSets.get(train) ?? new TrainingSet(train);
      trainingSets.set(train, training);
      return fit(training, { ...spec, seed, ...job });
    },
  };
}

/** Lists are scored when asked for, or when a model is made for them. */
export function rankingFor(
  specs: readonly NamedSpec[],
  { top, relevantFrom }: RankingFlags,
): RankingOptions | undefined {
  const ranks = listModels().some(({ name, ranking }) => ranking && specs.some(({ spec }) => spec.model === name));
  return ranks || top !== undefined || relevantFrom !== undefined ? { k: top, relevantFrom } : undefined;
}

/** Keeps finished trials under the output folder, for as long as the release, the data and `split` stay the same. */
export function journalIn(out: string, fingerprint: string, { catalogue }: Dataset, split?: object): Journal {
  const described = createHash("sha256")
    .update(JSON.stringify([...(catalogue ?? [])]))
    .digest("hex");
  return fileJournal(join(out, "trials"), {
    release: manifest.version,
    data: fingerprint,
    catalogue: described,
    outer: split,
  });
}
