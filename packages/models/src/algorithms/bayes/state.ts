import * as v from "valibot";
import type { Corpus } from "../../data/corpus.ts";
import { noVectors, type PublicItems } from "../../data/public-items.ts";
import { BIAS_DIMENSIONS, embeddingSchema, isSoundEmbedding } from "../../maths/embedding.ts";
import { isSoundPair } from "../../maths/factor-pair.ts";
import { embeddingWithout, type Rows, startsWithout, without } from "../../maths/removal.ts";
import { areStarts, count, floats, haveLength, ints, real, times, wholeNumber } from "../../maths/soundness.ts";
import { roundUp } from "../../runtime/arena.ts";
import { SCALES, SLICE } from "../../runtime/kernels.generated.ts";
import { areSoundBiases, type Biases, biasesSchema, biasesWithout, publicBiases } from "../biases.ts";
import { type Moments, momentsOf } from "./bursts.ts";
import type { Constants } from "./constants.ts";
import { type Drift, driftSchema } from "./drift.ts";
import { type NeighbourTerms, neighbourTermsSchema } from "./neighbours.ts";
import { MOST_LEVELS } from "./ordinal.ts";
import type { Posterior } from "./posterior.ts";

export interface BayesState extends Posterior {
  readonly biases: Biases;
  readonly constants: Constants;
  readonly neighbours?: NeighbourTerms;
  readonly drift?: Drift;
  /** Only where the history lacks the times that they come from. */
  readonly moments?: Moments;
}

const draws = wholeNumber(0, 10_000);

export const schema: v.GenericSchema<unknown, BayesState> = v.object({
  biases: biasesSchema,
  users: embeddingSchema,
  items: embeddingSchema,
  implicit: embeddingSchema,
  userNoise: floats,
  itemNoise: floats,
  userVariances: floats,
  itemVariances: floats,
  steps: floats,
  cutpoints: floats,
  burstEffects: v.instance(Int8Array),
  burstVariances: floats,
  neighbours: v.optional(neighbourTermsSchema),
  drift: v.optional(driftSchema),
  moments: v.optional(v.object({ starts: ints, times })),
  userPrior: v.object({
    dimensions: wholeNumber(BIAS_DIMENSIONS + 1, 2 ** 16),
    means: floats,
    precisions: floats,
    noise: real,
    levelCounts: v.array(count),
    widthMeans: floats,
    widthPrecisions: floats,
  }),
  constants: v.object({
    gaps: v.pipe(v.array(real), v.length(SCALES)),
    effectStep: real,
    varianceInflation: real,
    outerWidth: real,
    userNoiseShape: wholeNumber(1, 1e6),
    draws,
    firstBurnIn: draws,
    laterBurnIn: draws,
  }),
});

export function isSound(state: BayesState, corpus: Corpus): boolean {
  const { userCount, itemCount } = corpus;
  const { userPrior, moments, neighbours } = state;
  const { segments } = state.items;
  const levels = state.steps.length > 0 ? corpus.history.levels.length : 0;
  const inner = Math.max(0, levels - 2);
  return (
    areSoundBiases(state.biases, corpus) &&
    isSoundPair(state, corpus, userPrior.dimensions - BIAS_DIMENSIONS, segments) &&
    isSoundEmbedding(state.implicit, itemCount, segments, userPrior.dimensions) &&
    haveLength(segments * roundUp(userPrior.dimensions, SLICE), userPrior.means, userPrior.precisions) &&
    haveLength(userCount, state.userNoise, state.userVariances) &&
    haveLength(itemCount, state.itemNoise, state.itemVariances) &&
    (!neighbours?.series || haveLength(itemCount, neighbours.series.byItem)) &&
    haveLength(SCALES, state.burstVariances) &&
    levels <= MOST_LEVELS &&
    haveLength(levels, state.steps, userPrior.levelCounts) &&
    haveLength(levels && userCount * (levels + 1), state.cutpoints) &&
    haveLength(inner, userPrior.widthMeans) &&
    haveLength(inner * inner, userPrior.widthPrecisions) &&
    (!moments || areStarts(moments.starts, userCount, moments.times.length))
  );
}

export function withoutUsers(state: BayesState, users: Rows, { history, userCount }: Corpus): BayesState {
  const { moments, burstEffects, cutpoints } = state;
  const { starts } = moments ?? momentsOf(history.starts, history.times);
  const stride = cutpoints.length / userCount;
  return {
    ...state,
    biases: biasesWithout(state.biases, users),
    users: embeddingWithout(state.users, users),
    userNoise: without(state.userNoise, users),
    userVariances: without(state.userVariances, users),
    cutpoints: without(cutpoints, users, (user) => user * stride),
    burstEffects:
      burstEffects.length > 0 ? without(burstEffects, users, (user) => SCALES * starts[user]) : burstEffects,
    moments: moments && {
      starts: startsWithout(starts, users),
      times: without(moments.times, users, (user) => starts[user]),
    },
  };
}

export function forPublic(state: BayesState, items: PublicItems): BayesState {
  const { steps, burstVariances, userPrior, constants, neighbours, drift } = state;
  const series = neighbours?.series;
  const none = new Float32Array();
  return {
    ...{ steps, burstVariances, userPrior, constants, drift },
    neighbours: neighbours && { ...neighbours, series: series && { ...series, byItem: items.select(series.byItem) } },
    ...{ userNoise: none, userVariances: none, cutpoints: none, burstEffects: new Int8Array() },
    biases: publicBiases(state.biases, items),
    users: noVectors(state.users),
    items: items.selectVectors(state.items),
    implicit: items.selectVectors(state.implicit),
    itemNoise: items.select(state.itemNoise),
    itemVariances: items.select(state.itemVariances),
  };
}
