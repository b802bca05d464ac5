import { firstAtLeast } from "@matinee/core";
import type { Corpus } from "../../data/corpus.ts";
import { orderByTime, selectEvents, standardLevels, type UserHistory } from "../../data/history.ts";
import { type Embedding, ITEM_BIAS } from "../../maths/embedding.ts";
import type { FactorPair, Vector } from "../../maths/factor-pair.ts";
import type { Arena } from "../../runtime/arena.ts";
import { keysFor } from "../../runtime/keys.ts";
import { allocateBursts, type Bursts, type Moments, momentsOf, summariseBursts } from "./bursts.ts";
import { allocateChain, allocateFactorTable, type Chain, type FactorTable } from "./chain.ts";
import { type Observations, observe } from "./observations.ts";
import { allocateOrdinal, type Ordinal } from "./ordinal.ts";
import { RunningMean } from "./running-mean.ts";
import type { BayesState } from "./state.ts";

/** What the posterior says of one user. */
export interface UserPosterior {
  readonly vector: Vector;
  readonly noise: number;
  readonly factorVariance: number;
  readonly cutpoints: Float32Array;
  /** A function, since only a prediction with a time needs them. */
  moments(): Moments;
  readonly burstEffects: Int8Array;
  /** Their row in the moments. */
  readonly row: number;
}

/** Runs the sampler's own user step for someone new, against each stretch's items in turn. */
export function foldIn(
  pair: FactorPair,
  implicit: Embedding,
  state: BayesState,
  corpus: Corpus,
  history: UserHistory,
): UserPosterior {
  const { arena } = pair;
  const { segments } = pair.items;
  const { userPrior, constants } = state;
  // In item order, so that a model without bursts draws the same whatever the times.
  const own = selectEvents(
    history,
    Array.from(history.items, (_, at) => at).sort((a, b) => history.items[a] - history.items[b]),
  );
  return arena.temporarily(() => {
    const { chain, user, items, ordinal, bursts, observations } = loneChain(arena, state, corpus, own);
    const rated = arena.intsOf(own.items);
    const [factors, root, factorVariance, cutpoints] = [
      user.factors,
      user.roots,
      user.variances,
      ordinal.cutpoints,
    ].map((values) => new RunningMean(arena, values));
    const nextKey = keysFor("fold-in", 0);
    const drawsEach = Math.ceil(constants.draws / segments);
    let sweeps = 0;
    const vector = pair.vectorFrom((embedding) => {
      for (let segment = 0; segment < segments; segment++) {
        pair.loadItems(rated, segment, items.factors, items.width);
        user.precisions.set(ofStretch(userPrior.precisions, segment, segments));
        // With no deviations, the factors start at their prior mean.
        user.deviations.fill(0);
        user.factors.set(ofStretch(userPrior.means, segment, segments));
        for (const item of rated) arena.kernels.unpack(implicit, item, segment, user.factors, rated.length ** -0.5);
        user.factors[ITEM_BIAS] = 1;
        const burnIn = segment === 0 ? constants.firstBurnIn : constants.laterBurnIn;
        for (let step = -burnIn; step < drawsEach; step++, sweeps++) {
          chain.set({ key: nextKey() });
          arena.kernels.drawUsers(chain, 0, 0);
          if (step >= 0) for (const mean of [factors, root, factorVariance, cutpoints]) mean.add();
        }
        factors.flushInto(embedding, segment);
      }
    });
    const moments = momentsOf(observations.starts, observations.times);
    return {
      vector,
      noise: 1 / (chain.noise * root.mean()[0] ** 2),
      factorVariance: factorVariance.mean()[0],
      cutpoints: cutpoints.mean(),
      moments: () => moments,
      burstEffects: summariseBursts(bursts, observations.times, sweeps, constants),
      row: 0,
    };
  });
}

export function ofStretch(values: Float32Array, stretch: number, stretches: number): Float32Array {
  const length = values.length / stretches;
  return values.subarray(stretch * length, (stretch + 1) * length);
}

interface LoneChain {
  readonly chain: Chain;
  readonly user: FactorTable;
  readonly items: FactorTable;
  readonly ordinal: Ordinal;
  readonly bursts: Bursts;
  readonly observations: Observations;
}

/** A chain of one user and the items that they rated, numbered in the order given. */
function loneChain(
  arena: Arena,
  { userPrior, itemNoise, steps, burstVariances, constants }: BayesState,
  { history, scale }: Corpus,
  own: UserHistory,
): LoneChain {
  const count = own.items.length;
  const positions = arena.sequence(count);
  const stepped = steps.length > 0;
  const values = stepped
    ? nearestLevels(history.levels, own.ratings)
    : Array.from(own.ratings, (rating) => (rating - scale.mean) / scale.unit);
  const times = own.times && burstVariances[0] > 0 ? Float64Array.from(own.times, Math.floor) : undefined;
  const order = positions.slice();
  if (times) orderByTime(times, order);
  const observations = observe(
    arena,
    { starts: Int32Array.of(0, count), items: order, codes: order, times: times?.sort() },
    values,
  );
  const user = allocateFactorTable(arena, "user", observations, userPrior.dimensions, []);
  const items = allocateFactorTable(
    arena,
    "item",
    { starts: arena.sequence(count + 1), members: arena.ints(count) },
    userPrior.dimensions,
    [],
  );
  const ordinal = allocateOrdinal(arena, stepped ? standardLevels(history, scale) : [], userPrior.levelCounts, 1);
  const bursts = allocateBursts(arena, observations.starts, observations.times, constants);
  user.set({ noiseShape: constants.userNoiseShape });
  items.roots.set(Array.from(own.items, (item) => itemNoise[item] ** -0.5));
  ordinal.priorMeans.set(userPrior.widthMeans);
  ordinal.priorPrecisions.set(userPrior.widthPrecisions);
  bursts.precisions.set(burstVariances.map((variance) => 1 / variance));
  const chain = allocateChain(
    arena,
    { users: user, items, ordinal, bursts, values: observations.values, positions, noise: userPrior.noise },
    1,
  );
  chain.set({ lossStride: count });
  return { chain, user, items, ordinal, bursts, observations };
}

/** Ratings between two levels go to each in turn, so that on average none is lost. */
function nearestLevels(levels: Float32Array, ratings: ArrayLike<number>): number[] {
  let owed = 0;
  return Array.from(ratings, (rating) => {
    const above = Math.min(firstAtLeast(levels, Math.fround(rating)), levels.length - 1);
    if (above === 0 || levels[above] <= Math.fround(rating)) return above;
    const level = rating + owed < (levels[above - 1] + levels[above]) / 2 ? above - 1 : above;
    owed += rating - levels[level];
    return level;
  });
}
