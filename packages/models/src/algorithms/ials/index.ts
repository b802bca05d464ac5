import { checkpoint, sum } from "@matinee/core";
import * as v from "valibot";
import { type Confidence, confidenceFor, confidenceSchema, interactionsOf } from "../../data/confidence.ts";
import { MATRICES_BYTES, matricesOf } from "../../data/matrix.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { BIAS_DIMENSIONS, embed, embeddingSchema } from "../../maths/embedding.ts";
import { isSoundPair, type PairData } from "../../maths/factor-pair.ts";
import { count, real, wholeNumber } from "../../maths/soundness.ts";
import { roundUp } from "../../runtime/arena.ts";
import { keysFor } from "../../runtime/keys.ts";
import { Pool } from "../../runtime/pool.ts";
import type { Algorithm, FitContext } from "../algorithm.ts";
import { allocateAlsStep, type IalsOptions, type Loss } from "./loss.ts";
import { IalsScorer, type IalsState } from "./scorer.ts";

const MOST_FACTORS = 62;
/** Users or items, whichever are fewer. */
const FEWEST_LARGE = 2500;
const GRADIENT_STEPS = 3;
/** A new user starts from zero, so needs more steps than a round of training takes. */
const FOLD_IN_STEPS = 20;

/**
 * Implicit-feedback alternating least squares (Hu, Koren and Volinsky 2008), with score = P[u] . Q[i]. It minimises
 *
 *     sum over pairs with events of confidence (score - target)^2  +  background * sum over all pairs of score^2  +  penalties
 *
 * as in Rendle, Krichene, Zhang and Koren (2022). The target is 1, or -1 for a dislike. Confidence grows with the
 * log of a pair's count or weight, and is less for a rating below the mean.
 */
export const ials: Algorithm<IalsOptions, IalsState> = {
  summary: "Ranks items by implicit-feedback alternating least squares",
  options: {
    factors: { type: "integer", min: 1, max: 1022, search: [14, 254], help: "Latent factors" },
    rounds: { type: "integer", min: 1, max: 1000, default: 10, help: "Alternations between users and items" },
    background: { type: "number", min: 1e-6, max: 100, search: [0.01, 1], help: "The weight of pairs with no event" },
    penalty: {
      type: "number",
      min: 1e-9,
      max: 100,
      search: [0.001, 0.1],
      help: "The L2 penalty, for each unit of a row's weight",
    },
  },
  ranking: true,

  schema: v.object({
    users: embeddingSchema,
    items: embeddingSchema,
    loss: v.object({ factors: count, background: real, penalty: real }),
    confidence: confidenceSchema,
    foldInSteps: wholeNumber(1, 1000),
  }),

  async fit(training, options, context) {
    const { userCount, itemCount, popularity, scale } = training.corpus();
    // The sparser the data, the less it means that a pair has no event.
    const density = sum(popularity) / (userCount * itemCount);
    const { background = Number(Math.min(0.3, 1.2 * Math.sqrt(density)).toPrecision(2)) } = options;
    // A small set keeps a factor for every taste that it could hold, and a stronger penalty stops it learning by heart.
    const rank = Math.min(userCount, itemCount);
    const { factors = Math.min(MOST_FACTORS, rank) } = options;
    const { penalty = Number(Math.min(0.05, 0.007 * Math.max(1, FEWEST_LARGE / rank) ** 0.5).toPrecision(2)) } =
      options;
    const loss = { ...options, factors, background, penalty } as Loss;
    const confidence = confidenceFor(scale, training.data.weights);
    const pair = await alternate(training, loss, confidence, context);
    return { state: { ...pair, loss, confidence, foldInSteps: FOLD_IN_STEPS }, chosen: loss };
  },

  isSound: (state, corpus) => isSoundPair(state, corpus, state.loss.factors),
  open: (state, corpus, arena) => new IalsScorer(state, corpus, arena),
  workspace: ({ items: { count, width } }) => 4 * width * (count + width),
};

function alternate(training: TrainingSet, loss: Loss, confidence: Confidence, context: FitContext): Promise<PairData> {
  const { data } = training;
  const counts = { user: data.userIds.length, item: data.itemIds.length };
  const width = roundUp(BIAS_DIMENSIONS + loss.factors, 8);
  const budget = {
    multiplications: 16 * data.ratings.length * width * loss.rounds,
    bytes: () => MATRICES_BYTES * data.ratings.length + 6 * width * (counts.user + counts.item),
    remedy: "Use fewer factors.",
  };
  return Pool.use(context, budget, async (pool) => {
    const { arena } = pool;
    const observed = matricesOf(arena, interactionsOf(arena, training.matrix(), counts.item, confidence), counts.item);
    const vectors = { user: arena.floats(counts.user * width), item: arena.floats(counts.item * width) };
    arena.kernels.fillRandom(vectors.item, vectors.item.length, keysFor("ials", context.seed)());
    // Dimensions that start at zero stay there. Those for biases are unused.
    vectors.item.set(
      vectors.item.map((normal, at) =>
        at % width < BIAS_DIMENSIONS || at % width >= BIAS_DIMENSIONS + loss.factors
          ? 0
          : (0.1 * normal) / Math.sqrt(width),
      ),
    );
    const steps = [
      allocateAlsStep(
        arena,
        loss,
        { observed: observed.user, own: vectors.user, others: vectors.item, width, steps: GRADIENT_STEPS },
        pool.threads,
      ),
      allocateAlsStep(
        arena,
        loss,
        { observed: observed.item, own: vectors.item, others: vectors.user, width, steps: GRADIENT_STEPS },
        pool.threads,
      ),
    ];
    for (let round = 0; round < loss.rounds; round++) {
      await checkpoint(context, { task: "Rounds", done: round, total: loss.rounds });
      for (const als of steps) {
        await pool.run("fillGramRow", als, width);
        await pool.run("solveRows", als, als.tasks.length - 1);
      }
    }
    return { users: embed(arena, vectors.user, width), items: embed(arena, vectors.item, width) };
  });
}
