import * as v from "valibot";
import type { Corpus } from "../../data/corpus.ts";
import { MATRICES_BYTES } from "../../data/matrix.ts";
import type { PublicItems } from "../../data/public-items.ts";
import type { Side } from "../../data/side.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { areStarts, count, floats, haveLength, ints, pointInto, real } from "../../maths/soundness.ts";
import { Pool } from "../../runtime/pool.ts";
import type { Algorithm, Trainer } from "../algorithm.ts";
import { areSoundBiases, type Biases, biasesSchema, publicBiases } from "../biases.ts";
import { ratingScorer } from "../predictor.ts";
import { fitBaseline } from "../ridge-biases.ts";
import { ItemNeighbours } from "./item-scorer.ts";
import { allocateSearch, type KnnOptions, type KnnState, packLists } from "./search.ts";
import { UserNeighbours } from "./user-scorer.ts";

const DEFAULTS: Record<Side, Pick<KnnState, "neighbours" | "shrinkage" | "damping">> = {
  item: { neighbours: 40, shrinkage: 300, damping: 0.005 },
  user: { neighbours: 60, shrinkage: 120, damping: 0.025 },
};
/** Candidates are fewer where rows are many, to keep their lists to about this many entries in all. */
const LIST_ENTRIES = 25e6;
const SIMILARITIES = ["baseline", "pearson", "cosine"] as const;
/** In a list, each rated item votes for this many of its neighbours. */
const ITEM_REACH = 200;
/** Of the damping. A lighter neighbour, such as one with a single rating in common, is not kept. */
const LEAST_WEIGHT = 1 / 250;
const [FEWEST_CANDIDATES, MOST_CANDIDATES] = [50, 1500];

/**
 * Nearest neighbours over a baseline (Koren 2010, section 2.2). For items:
 *
 *     rating = baseline[u, i] + sum of s[i, j] (rating[u, j] - baseline[u, j]) / (sum of s[i, j] + damping)
 *
 * over the items j most similar to i that u has rated; likewise for users. s is the cosine over the n ratings that two
 * rows share, times n / (n + shrinkage), and squared to favour the nearest. Only positive cosines count. Each row keeps
 * its best candidates alone, so memory grows with the rows and not with their pairs.
 */
export function nearestNeighbours(side: Side): Algorithm<KnnState> {
  return {
    schema: v.object({
      side: v.literal(side),
      similarity: v.picklist(SIMILARITIES),
      neighbours: count,
      candidates: count,
      shrinkage: real,
      damping: real,
      reach: count,
      biases: biasesSchema,
      centres: biasesSchema,
      lists: v.object({ starts: ints, neighbours: ints, similarities: floats }),
    }),

    isSound,
    forPublic: side === "item" ? forPublic : undefined,
    open: (state, corpus, arena) =>
      ratingScorer(
        side === "item" ? new ItemNeighbours(state, arena) : new UserNeighbours(state, corpus.history, arena),
        corpus,
      ),
    workspace: (_, { eventCount, userCount }) => (side === "item" ? 0 : MATRICES_BYTES * eventCount + 48 * userCount),
  };
}

export function nearestNeighboursTrainer(side: Side): Trainer<KnnOptions, KnnState> {
  const usual = DEFAULTS[side];
  return {
    summary: `Nearest neighbours among ${side}s`,
    options: {
      similarity: {
        type: "choice",
        choices: SIMILARITIES,
        default: "baseline",
        help: "Compare baseline residuals, mean-centred ratings, or plain ratings",
      },
      neighbours: {
        type: "integer",
        min: 1,
        max: 100_000,
        default: usual.neighbours,
        search: [5, 200],
        help: "Neighbours behind each prediction",
      },
      candidates: { type: "integer", min: 1, max: 100_000, help: `Similar ${side}s kept for each ${side}` },
      shrinkage: {
        type: "number",
        min: 0,
        max: 1e6,
        default: usual.shrinkage,
        search: [10, 3000],
        help: "Distrust of similarities over few shared ratings",
      },
      damping: {
        type: "number",
        min: 0,
        max: 1e6,
        default: usual.damping,
        search: [0.0003, 0.3],
        help: "Pull towards the baseline where neighbours are weak",
      },
    },

    guarded: true,
    async fit(training, options, context) {
      const rows = training.totals[side].counts.length;
      const affordable = Math.max(FEWEST_CANDIDATES, Math.min(MOST_CANDIDATES, Math.floor(LIST_ENTRIES / rows)));
      const chosen = {
        ...options,
        candidates: Math.min(rows, options.candidates ?? affordable),
      } as Required<KnnOptions>;
      const biases = fitBaseline(training);
      const centres = chosen.similarity === "baseline" ? biases : centresOf(training, side, chosen.similarity);
      const budget = {
        multiplications: training.totals[side === "user" ? "item" : "user"].counts.reduce(
          (total, shared) => total + 4 * shared * shared,
          0,
        ),
        bytes: (threads: number) =>
          MATRICES_BYTES * training.data.ratings.length + rows * (8 * chosen.candidates + 20 * threads),
        remedy: "Keep fewer candidates.",
      };
      return Pool.use(context, budget, async (pool) => {
        const { arena } = pool;
        const slots = {
          neighbours: arena.ints(rows * chosen.candidates),
          similarities: arena.floats(rows * chosen.candidates),
        };
        const reach = side === "item" ? ITEM_REACH : 2 * chosen.neighbours;
        const state = { ...chosen, side, reach, biases, centres };
        const { struct } = allocateSearch(arena, state, slots, training.matrix(), pool.threads);
        await pool.run("findNeighbours", struct, struct.tasks.length - 1, "Finding neighbours");
        return {
          state: { ...state, lists: packLists(slots, chosen.candidates, LEAST_WEIGHT * chosen.damping) },
          chosen,
        };
      });
    },
  };
}

function isSound(state: KnnState, corpus: Corpus): boolean {
  const { biases, lists } = state;
  const rows = biases[state.side].length;
  return (
    areSoundBiases(biases, corpus) &&
    areSoundBiases(state.centres, corpus) &&
    areStarts(lists.starts, rows, lists.neighbours.length) &&
    haveLength(lists.neighbours.length, lists.similarities) &&
    pointInto(lists.neighbours, rows)
  );
}

function forPublic(state: KnnState, items: PublicItems): KnnState {
  const { neighbours, similarities } = state.lists;
  const { starts, entries } = items.selectEntries(state.lists.starts, (item, at) =>
    items.isPublicPair(item, neighbours[at]),
  );
  const lists = {
    starts,
    neighbours: entries.map((at) => items.publicRows[neighbours[at]]),
    similarities: Float32Array.from(entries, (at) => similarities[at]),
  };
  return { ...state, lists, biases: publicBiases(state.biases, items), centres: publicBiases(state.centres, items) };
}

function centresOf({ totals }: TrainingSet, side: Side, similarity: "pearson" | "cosine"): Biases {
  const centres = {
    mean: 0,
    user: new Float64Array(totals.user.sums.length),
    item: new Float64Array(totals.item.sums.length),
  };
  if (similarity === "cosine") return centres;
  const { sums, counts } = totals[side];
  return { ...centres, [side]: sums.map((total, at) => total / counts[at]), ...(side === "user" && { userLambda: 0 }) };
}
