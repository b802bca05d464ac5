import { checkpoint, firstAtLeast } from "@matinee/core";
import { timesByUser } from "../../data/history.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { BINS } from "../../runtime/kernels.generated.ts";
import { keysFor } from "../../runtime/keys.ts";
import type { FitContext } from "../algorithm.ts";
import type { TreePlan } from "../tree-grower.ts";
import { describer, FEATURE_SETTINGS, FEATURES, Labels } from "./features.ts";
import { itemFactsOf } from "./item-facts.ts";

const FOLDS = 5;
/** Further folds are described only while there are fewer examples than this. */
const ENOUGH_EXAMPLES = 1_500_000;
const QUANTILE_SAMPLE = 20_000;

type Examples = Pick<TreePlan, "bins" | "edges" | "targets">;

/** Describes each rating of a fold by the other folds alone, just as a rating to predict is described without itself. */
export async function examplesOf(training: TrainingSet, context: FitContext): Promise<Examples> {
  const [corpus, ratings] = [training.corpus(), training.matrix()];
  const { starts, items, codes, levels } = ratings;
  const times = timesByUser(training.data, ratings);
  const nextKey = keysFor("forest folds", context.seed);
  const foldOf = new Uint8Array(items.length).map(() => (nextKey() >>> 0) % FOLDS);
  const folds = Math.min(FOLDS, Math.ceil((FOLDS * ENOUGH_EXAMPLES) / items.length));
  const rows = foldOf.reduce((count, fold) => count + Number(fold < folds), 0);
  const width = FEATURES.length;
  const values = new Float32Array(rows * width);
  const targets = new Float32Array(rows);
  const labels = new Labels(corpus, FEATURE_SETTINGS);
  for (let fold = 0, row = 0; fold < folds; fold++) {
    await checkpoint(context, { task: "Features", done: fold, total: folds });
    const facts = itemFactsOf(ratings, corpus, (entry) => foldOf[entry] !== fold);
    for (let user = 0; user + 1 < starts.length; user++) {
      const [held, kept]: number[][] = [[], []];
      for (let at = starts[user]; at < starts[user + 1]; at++) (foldOf[at] === fold ? held : kept).push(at);
      if (held.length === 0) continue;
      const own = {
        items: kept.map((at) => items[at]),
        ratings: kept.map((at) => levels[codes[at]]),
        times: times && kept.map((at) => times[at]),
      };
      const describe = describer(own, facts, labels, corpus.scale);
      for (const at of held) {
        describe(items[at], times ? times[at] : Number.NaN, values.subarray(row * width));
        targets[row] = levels[codes[at]] - values[row++ * width];
      }
    }
  }
  return { targets, ...toBins(values, rows, width) };
}

/** Cuts each feature at its quantiles. */
function toBins(values: Float32Array, rows: number, width: number): Pick<Examples, "bins" | "edges"> {
  const edges = new Float32Array(width * BINS);
  const size = Math.min(rows, QUANTILE_SAMPLE);
  for (let feature = 0; feature < width; feature++) {
    const sample = Float32Array.from(
      { length: size },
      (_, at) => values[Math.floor((at * rows) / size) * width + feature],
    ).sort();
    for (let bin = 0; bin < BINS; bin++) edges[feature * BINS + bin] = sample[Math.ceil(((bin + 1) * size) / BINS) - 1];
  }
  const bins = new Uint8Array(values.length);
  for (let at = 0; at < values.length; at++) {
    const first = (at % width) * BINS;
    bins[at] = firstAtLeast(edges, values[at], first, first + BINS - 1) - first;
  }
  return { bins, edges };
}
