import * as v from "valibot";
import type { Corpus } from "../data/corpus.ts";
import type { PublicItems } from "../data/public-items.ts";
import type { Rows } from "../maths/removal.ts";
import { real } from "../maths/soundness.ts";
import { areSoundBiases, type Biases, biasesSchema, biasesWithout, publicBiases } from "./biases.ts";
import type { Opened } from "./open.ts";
import type { OptionValues } from "./options.ts";

/** The biases of `baseline`, and their share of every predicted rating. It is 1 for a model that predicts none itself. */
export interface BaselineShare {
  readonly biases: Biases;
  readonly share: number;
}

export const baselineShareSchema: v.GenericSchema<unknown, BaselineShare> = v.object({
  biases: biasesSchema,
  share: real,
});

/** What a fit makes, and a model file holds. */
export interface FittedModel extends Opened<unknown> {
  readonly name: string;
  readonly options: OptionValues;
  /** Those that were asked for, and the goal: what a refit asks for again. Missing in files from before they were kept. */
  readonly given?: OptionValues;
  readonly seed: number;
  readonly corpus: Corpus;
  readonly baseline?: BaselineShare;
}

export function isSoundShare(baseline: BaselineShare | undefined, corpus: Corpus): boolean {
  return !baseline || areSoundBiases(baseline.biases, corpus);
}

export function shareWithout(baseline: BaselineShare | undefined, users: Rows): BaselineShare | undefined {
  return baseline && { ...baseline, biases: biasesWithout(baseline.biases, users) };
}

export function publicShare(baseline: BaselineShare | undefined, items: PublicItems): BaselineShare | undefined {
  return baseline && { ...baseline, biases: publicBiases(baseline.biases, items) };
}
