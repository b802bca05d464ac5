import { checkpoint, type Dataset, type JobOptions, type Rating, seedOf, toDataset } from "@matinee/core";
import { threadCount } from "@matinee/core/node";
import { corpusOf } from "./corpus.ts";
import { Model } from "./model.ts";
import { resolveOptions } from "./options.ts";
import { definitionOf, type ModelSpec } from "./registry.ts";
import { TrainingSet } from "./training-set.ts";

export type FitOptions = ModelSpec & JobOptions & { readonly seed?: number };

/** Fits a model to every given rating. The same ratings, options and seed give the same model. */
export async function fit(ratings: readonly Rating[] | Dataset | TrainingSet, options: FitOptions): Promise<Model> {
  const { model: name, seed, threads, signal, onProgress, ...given } = options;
  const definition = definitionOf(name);
  const resolved = resolveOptions(name, definition.options, given);
  const context = { seed: seedOf({ seed }), threads: threadCount({ threads }), signal, onProgress };
  await checkpoint(context);
  const training = "totals" in ratings ? ratings : new TrainingSet("users" in ratings ? ratings : toDataset(ratings));
  const { state, chosen, diagnostics = {} } = await definition.fit(training, resolved, context);
  // A caller who passed a TrainingSet is holding on to it anyway.
  const corpus = training === ratings ? corpusOf(training) : { ...corpusOf(training) };
  return new Model({ name, options: { ...resolved, ...chosen }, seed: context.seed, corpus, state }, diagnostics);
}
