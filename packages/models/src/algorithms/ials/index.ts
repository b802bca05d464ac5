import * as v from "valibot";
import { confidenceFor, confidenceSchema, interactionsOf } from "../../data/confidence.ts";
import { MATRICES_BYTES, matricesOf } from "../../data/matrix.ts";
import { noVectors } from "../../data/public-items.ts";
import { embed, embeddingSchema } from "../../maths/embedding.ts";
import { isSoundPair } from "../../maths/factor-pair.ts";
import { embeddingWithout } from "../../maths/removal.ts";
import { count, real, wholeNumber } from "../../maths/soundness.ts";
import { keysFor } from "../../runtime/keys.ts";
import { Pool } from "../../runtime/pool.ts";
import { alternate, type IalsOptions, lossFor, widthOf } from "../../signals/als.ts";
import type { Algorithm, Trainer } from "../algorithm.ts";
import { IalsScorer, type IalsState } from "./scorer.ts";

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
export const ials: Algorithm<IalsState> = {
  ranking: true,

  schema: v.object({
    users: embeddingSchema,
    items: embeddingSchema,
    loss: v.object({ factors: count, background: real, penalty: real }),
    confidence: confidenceSchema,
    foldInSteps: wholeNumber(1, 1000),
  }),

  isSound: (state, corpus) => isSoundPair(state, corpus, state.loss.factors),
  open: (state, corpus, arena) => new IalsScorer(state, corpus, arena),
  withoutUsers: (state, users) => ({ ...state, users: embeddingWithout(state.users, users) }),
  forPublic: (state, items) => ({ ...state, users: noVectors(state.users), items: items.selectVectors(state.items) }),
  workspace: ({ items: { count, width } }) => 4 * width * (count + width),
};

export function ialsTrainer(): Trainer<IalsOptions, IalsState> {
  return {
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
    async fit(training, options, context) {
      const { userCount, itemCount, eventCount, scale } = training.corpus();
      const loss = lossFor(training.corpus(), options);
      const width = widthOf(loss);
      const confidence = confidenceFor(scale, training.data.weights);
      const budget = {
        multiplications: 16 * eventCount * width * loss.rounds,
        bytes: () => MATRICES_BYTES * eventCount + 6 * width * (userCount + itemCount),
        remedy: "Use fewer factors.",
      };
      return Pool.use(context, budget, async (pool) => {
        const { arena } = pool;
        const observed = matricesOf(arena, interactionsOf(arena, training.matrix(), itemCount, confidence), itemCount);
        const { user, item } = await alternate(pool, observed, loss, keysFor("ials", context.seed)(), context);
        const [users, items] = [embed(arena, user, width), embed(arena, item, width)];
        return { state: { users, items, loss, confidence, foldInSteps: FOLD_IN_STEPS }, chosen: loss };
      });
    },
  };
}
