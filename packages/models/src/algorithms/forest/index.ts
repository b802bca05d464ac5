import { startsOf, sum } from "@matinee/core";
import * as v from "valibot";
import type { Corpus } from "../../data/corpus.ts";
import type { Query } from "../../data/query.ts";
import { count, floats, haveLength, ints, pointInto, real, wholeNumber } from "../../maths/soundness.ts";
import type { Arena } from "../../runtime/arena.ts";
import type { Structs } from "../../runtime/kernels.generated.ts";
import { keysFor } from "../../runtime/keys.ts";
import type { Algorithm, Trainer } from "../algorithm.ts";
import { areSoundBiases, type Biases, biasesSchema } from "../biases.ts";
import { ratingScorer } from "../predictor.ts";
import { fitBaseline } from "../ridge-biases.ts";
import type { Profile, Scorer } from "../scorer.ts";
import type { GrownTrees } from "../tree-grower.ts";
import { examplesOf } from "./examples.ts";
import { describer, FEATURE_SETTINGS, FEATURES, type FeatureSettings, Labels } from "./features.ts";
import { DEEPEST, growTrees, LARGEST_SAMPLE, MOST_TREES, pitchOf } from "./grow.ts";
import { type ItemFacts, itemFactsOf } from "./item-facts.ts";

export interface ForestOptions {
  readonly trees?: number;
  readonly depth?: number;
  readonly leafSize?: number;
  readonly tries?: number;
}

interface ForestState {
  readonly biases: Biases;
  readonly facts: ItemFacts;
  readonly trees: Structs["Trees"];
  readonly settings: FeatureSettings;
}

/**
 * A random forest (Breiman 2001) on histogram splits:
 *
 *     rating = mean + b[u] + b[i] + the trees' mean prediction of what that leaves
 *
 * Each tree grows on its own sample of the examples, trying a few features at each node.
 */
export const forest: Algorithm<ForestState> = {
  schema: v.object({
    biases: biasesSchema,
    facts: v.object({ bias: floats, popularity: floats, spread: floats, audience: floats }),
    trees: v.object({ count, pitch: count, depth: wholeNumber(1, DEEPEST), nodes: ints, means: floats }),
    settings: v.object({ eraYears: count, userLambda: real, likingLambda: real }),
  }),

  isSound,
  open,
};

export function forestTrainer(): Trainer<ForestOptions, ForestState> {
  return {
    summary: "A random forest over user, item, genre, year and time features",
    options: {
      trees: { type: "integer", min: 1, max: MOST_TREES, default: 48, help: "Trees to grow" },
      depth: {
        type: "integer",
        min: 1,
        max: DEEPEST,
        default: 14,
        search: [6, 20],
        help: "The most splits from root to leaf",
      },
      leafSize: { type: "integer", min: 1, max: 1e6, search: [5, 300], help: "The fewest examples in a leaf" },
      tries: {
        type: "integer",
        min: 1,
        max: FEATURES.length,
        default: 7,
        search: [2, 14],
        help: "Features tried at each split",
      },
    },

    guarded: true,
    async fit(training, options, context) {
      const sampleSize = Math.min(LARGEST_SAMPLE, training.data.ratings.length);
      const {
        trees: count,
        depth,
        tries,
        leafSize = Math.min(25, Math.ceil(sampleSize / 200)),
      } = options as Required<ForestOptions>;
      const key = keysFor("forest", context.seed)();
      const plan = { ...(await examplesOf(training, context)), sampleSize, depth, tries, leafSize, key };
      const parts = (await context.treeGrower?.(plan, count, context)) ?? [await growTrees(plan, 0, count, context)];
      const { nodes, means, gains } = joined(parts);
      const trees = { count, pitch: pitchOf(plan), depth, nodes, means };
      const facts = itemFactsOf(training.matrix(), training.corpus(), () => true);
      const state = { biases: fitBaseline(training), facts, trees, settings: FEATURE_SETTINGS };
      return { state, chosen: { leafSize }, diagnostics: { importance: importanceOf(gains) } };
    },
  };
}

function joined(parts: readonly GrownTrees[]): GrownTrees {
  const join = <Elements extends Int32Array | Float32Array>(
    type: new (length: number) => Elements,
    key: keyof GrownTrees,
  ): Elements => {
    const starts = startsOf(parts.map((part) => part[key].length));
    const whole = new type(starts[parts.length]);
    for (const [at, part] of parts.entries()) whole.set(part[key], starts[at]);
    return whole;
  };
  return { nodes: join(Int32Array, "nodes"), means: join(Float32Array, "means"), gains: join(Float32Array, "gains") };
}

function importanceOf(gains: Float32Array): { feature: string; share: number }[] {
  const total = sum(gains);
  return FEATURES.map((feature, index) => ({
    feature,
    share: sum(gains.filter((_, at) => at % FEATURES.length === index)) / total,
  }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
}

function isSound({ biases, facts, trees }: ForestState, corpus: Corpus): boolean {
  const nodes = trees.count * trees.pitch;
  return (
    areSoundBiases(biases, corpus) &&
    haveLength(corpus.itemCount, ...Object.values(facts)) &&
    haveLength(nodes, trees.means) &&
    haveLength(3 * nodes, trees.nodes) &&
    pointInto(trees.nodes, FEATURES.length, 0, 3) &&
    pointInto(trees.nodes, nodes, 2, 3)
  );
}

function open(state: ForestState, corpus: Corpus, arena: Arena): Scorer {
  const trees = arena.struct("Trees", state.trees);
  const [features, places] = [arena.floats(FEATURES.length), arena.ints(trees.count)];
  const labels = new Labels(corpus, state.settings);
  const profileOf = (query: Query): Profile => {
    const describe = describer(query.history(), state.facts, labels, corpus.scale);
    return {
      predict(item, time) {
        describe(item, time, features);
        return features[0] + arena.kernels.forestMean(trees, features, places);
      },
    };
  };
  return ratingScorer({ biases: state.biases, profileOf }, corpus);
}
