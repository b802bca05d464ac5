import { checkpoint } from "@matinee/core";
import { fitBaseline } from "../baseline.ts";
import { areSoundBiases } from "../biases.ts";
import type { FitContext, ModelDefinition } from "../definition.ts";
import { allocateEmbedding, BIAS_LANES, type Embedding, packRows } from "../factors/embedding.ts";
import { isSoundPair } from "../factors/factor-pair.ts";
import { areFinite } from "../file/soundness.ts";
import { type Arena, roundUp } from "../kernels/arena.ts";
import { MATRICES_BYTES, matricesOf } from "../kernels/matrix.ts";
import { Pool } from "../kernels/pool.ts";
import { keysFor } from "../keys.ts";
import type { TrainingSet } from "../training-set.ts";
import { allocateHalfRound, type IalsOptions, type Loss, weightOf } from "./loss.ts";
import { IalsScorer, type IalsState } from "./scorer.ts";

const MOST_FACTORS = 62;
const GRADIENT_STEPS = 3;

/**
 * Implicit-feedback alternating least squares (Hu, Koren and Volinsky 2008), with score = P[u] . Q[i]. It minimises
 *
 *     sum over rated pairs of weight (score - 1)^2  +  background * sum over all pairs of score^2  +  penalties
 *
 * as in Rendle, Krichene, Zhang and Koren (2022). Ratings below the mean count for less.
 */
export const ials: ModelDefinition<IalsOptions, IalsState> = {
  summary: "Ranks items by implicit-feedback alternating least squares",
  options: {
    factors: { type: "integer", min: 1, max: 1022, search: [14, 254], help: "Latent factors" },
    rounds: { type: "integer", min: 1, max: 1000, default: 10, help: "Alternations between users and items" },
    background: { type: "number", min: 1e-6, max: 100, search: [0.01, 1], help: "The weight of unrated pairs" },
    penalty: {
      type: "number",
      min: 1e-9,
      max: 100,
      default: 0.007,
      search: [0.001, 0.1],
      help: "The L2 penalty, for each unit of a row's weight",
    },
  },
  ranking: true,

  async fit(training, options, context) {
    const { ratings, userIds, itemIds } = training.data;
    // The sparser the data, the less it means that a pair is unrated.
    const density = ratings.length / (userIds.length * itemIds.length);
    const { background = Number(Math.min(0.3, 1.2 * Math.sqrt(density)).toPrecision(2)) } = options;
    // With nearly as many factors as items, it would only learn the ratings by heart.
    const { factors = Math.min(MOST_FACTORS, Math.ceil(Math.min(userIds.length, itemIds.length) / 8)) } = options;
    const loss = { ...options, factors, background } as Loss;
    return {
      state: { ...(await alternate(training, loss, context)), loss, biases: fitBaseline(training) },
      chosen: loss,
    };
  },

  isSound: (state, corpus) =>
    areSoundBiases(state.biases, corpus) &&
    isSoundPair(state, corpus, state.loss.factors) &&
    areFinite(state.loss.background, state.loss.penalty),

  open: (state, corpus) => new IalsScorer(state, corpus),
};

function alternate(
  training: TrainingSet,
  loss: Loss,
  context: FitContext,
): Promise<Record<"users" | "items", Embedding>> {
  const { data, scale } = training;
  const counts = { user: data.userIds.length, item: data.itemIds.length };
  const width = roundUp(BIAS_LANES + loss.factors, 8);
  const budget = {
    multiplications: 16 * data.ratings.length * width * loss.rounds,
    bytes: () => MATRICES_BYTES * data.ratings.length + 6 * width * (counts.user + counts.item),
    remedy: "Use fewer factors.",
  };
  return Pool.use(context, budget, async (pool) => {
    const { arena } = pool;
    const observed = matricesOf(arena, training.history(), counts.item, (rating) => weightOf(rating, scale));
    const vectors = { user: arena.floats(counts.user * width), item: arena.floats(counts.item * width) };
    arena.kernels.fillRandom(vectors.item.byteOffset, vectors.item.length, keysFor("ials", context.seed)());
    // Lanes that start at zero stay there. Those for biases are unused.
    vectors.item.set(
      vectors.item.map((normal, at) =>
        at % width < BIAS_LANES || at % width >= BIAS_LANES + loss.factors ? 0 : (0.1 * normal) / Math.sqrt(width),
      ),
    );
    const halves = [
      allocateHalfRound(
        arena,
        loss,
        { observed: observed.user, own: vectors.user, others: vectors.item, width, steps: GRADIENT_STEPS },
        pool.threads,
      ),
      allocateHalfRound(
        arena,
        loss,
        { observed: observed.item, own: vectors.item, others: vectors.user, width, steps: GRADIENT_STEPS },
        pool.threads,
      ),
    ];
    for (let round = 0; round < loss.rounds; round++) {
      await checkpoint(context, { task: "Rounds", done: round, total: loss.rounds });
      for (const half of halves) {
        await pool.run("fillGramRow", half, width);
        await pool.run("solveRows", half, half.tasks.length - 1);
      }
    }
    return { users: embed(arena, vectors.user, width), items: embed(arena, vectors.item, width) };
  });
}

function embed(arena: Arena, vectors: Float32Array, width: number): Embedding {
  const embedding = allocateEmbedding(arena, vectors.length / width, 1, width);
  packRows(arena, embedding, 0, vectors, 1);
  return embedding;
}
