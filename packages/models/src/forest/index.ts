import { sum } from "@matinee/core";
import { fitBaseline } from "../baseline.ts";
import { areSoundBiases, type Biases } from "../biases.ts";
import { type Corpus, corpusOf } from "../corpus.ts";
import type { ModelDefinition, Scorer, Taste } from "../definition.ts";
import { holds, isCount, pointInto } from "../file/soundness.ts";
import { ratingsOf, timesByUser, type UserRatings } from "../history.ts";
import { Arena } from "../kernels/arena.ts";
import { BINS, type Structs } from "../kernels/layout.generated.ts";
import { Pool } from "../kernels/pool.ts";
import { keysFor } from "../keys.ts";
import { ENOUGH_EXAMPLES, examplesOf } from "./examples.ts";
import { describer, FEATURES, Labels } from "./features.ts";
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
  /** In the order of the history. */
  readonly times?: Float64Array;
}

const LARGEST_SAMPLE = 200_000;
const DEEPEST = 64;

/**
 * A random forest (Breiman 2001) on histogram splits:
 *
 *     rating = mean + b[u] + b[i] + the trees' mean prediction of what that leaves
 *
 * Each tree grows on its own sample of the examples, trying a few features at each node.
 */
export const forest: ModelDefinition<ForestOptions, ForestState> = {
  summary: "A random forest over user, item, genre, year and time features",
  options: {
    trees: { type: "integer", min: 1, max: 10_000, default: 48, help: "Trees to grow" },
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

  async fit(training, options, context) {
    const corpus = corpusOf(training);
    const sampleSize = Math.min(LARGEST_SAMPLE, training.data.ratings.length);
    const {
      trees: count,
      depth,
      tries,
      leafSize = Math.min(25, Math.ceil(sampleSize / 200)),
    } = options as Required<ForestOptions>;
    const pitch = 2 * Math.min(2 ** depth, Math.ceil(sampleSize / leafSize));
    const features = FEATURES.length;
    const budget = {
      multiplications: 4 * sampleSize * tries * depth * count,
      bytes: (threads: number) =>
        16 * pitch * count +
        (features + 4) * Math.max(2 * ENOUGH_EXAMPLES, training.data.ratings.length / 5) +
        8 * sampleSize * threads,
      remedy: "Use fewer trees or larger leaves.",
    };
    return Pool.use(context, budget, async (pool) => {
      const { arena, threads } = pool;
      const times = timesByUser(training.data, corpus.history);
      const trees = { count, pitch, depth, nodes: arena.ints(3 * pitch * count), means: arena.floats(pitch * count) };
      const nursery = arena.struct("Nursery", {
        ...(await examplesOf(arena, corpus, times, context)),
        trees: arena.struct("Trees", trees),
        features,
        sampleSize,
        tries,
        leafSize,
        key: keysFor("forest", context.seed)(),
        gains: arena.floats(count * features),
        samples: arena.ints(2 * threads * sampleSize),
        choices: arena.ints(threads * BINS * features),
        histograms: arena.floats(2 * threads * BINS * features),
      });
      await pool.run("growTree", nursery, count, "Trees");
      const state = { biases: fitBaseline(training), facts: itemFactsOf(corpus, () => true), trees, times };
      return { state, chosen: { leafSize }, diagnostics: { importance: importanceOf(nursery.gains) } };
    });
  },

  isSound,
  open,
};

function importanceOf(gains: Float32Array): { feature: string; share: number }[] {
  const total = sum(gains);
  return FEATURES.map((feature, index) => ({
    feature,
    share: sum(gains.filter((_, at) => at % FEATURES.length === index)) / total,
  }))
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share);
}

function isSound({ biases, facts, trees, times }: ForestState, corpus: Corpus): boolean {
  const nodes = trees.count * trees.pitch;
  return (
    areSoundBiases(biases, corpus) &&
    holds(Float32Array, corpus.itemIds.length, facts.bias, facts.popularity, facts.spread, facts.audience) &&
    (times === undefined || holds(Float64Array, corpus.history.items.length, times)) &&
    isCount(trees.count) &&
    isCount(trees.pitch) &&
    isCount(trees.depth, DEEPEST) &&
    holds(Float32Array, nodes, trees.means) &&
    holds(Int32Array, 3 * nodes, trees.nodes) &&
    pointInto(trees.nodes, FEATURES.length, 0, 3) &&
    pointInto(trees.nodes, nodes, 2, 3)
  );
}

function open(stored: ForestState, corpus: Corpus): Scorer<ForestState> {
  const arena = new Arena();
  const trees = { ...stored.trees, nodes: arena.copy(stored.trees.nodes), means: arena.copy(stored.trees.means) };
  return scorerOver(arena, { ...stored, trees }, corpus);
}

function scorerOver(arena: Arena, state: ForestState, corpus: Corpus): Scorer<ForestState> {
  const { address } = arena.struct("Trees", state.trees);
  const [features, places] = [arena.floats(FEATURES.length), arena.ints(state.trees.count)];
  const labels = new Labels(corpus);
  const { history } = corpus;
  const foldIn = (own: UserRatings): Taste => {
    const describe = describer(own, state.facts, labels, corpus.scale);
    return {
      estimate(item, time) {
        describe(item, time, features);
        return features[0] + arena.kernels.forestMean(address, features.byteOffset, places.byteOffset);
      },
    };
  };
  const timesOf = (user: number): Float64Array | undefined =>
    state.times?.subarray(history.starts[user], history.starts[user + 1]);
  return {
    state,
    biases: state.biases,
    foldIn,
    tasteOf: (user) => foldIn({ ...ratingsOf(history, user), times: timesOf(user) }),
  };
}
