import { areSoundBiases } from "../biases.ts";
import type { Corpus } from "../corpus.ts";
import { BIAS_LANES, isSoundEmbedding } from "../factors/embedding.ts";
import { isSoundPair } from "../factors/factor-pair.ts";
import { areFinite, areStarts, holds, isCount } from "../file/soundness.ts";
import { roundUp } from "../kernels/arena.ts";
import { SCALES, SLICE } from "../kernels/layout.generated.ts";
import type { Moments } from "./bursts.ts";
import { MOST_LEVELS } from "./ordinal.ts";
import type { BayesState } from "./scorer.ts";

export function isSound(state: BayesState, corpus: Corpus): boolean {
  const [users, items] = [corpus.userIds.length, corpus.itemIds.length];
  const { lanes, means, precisions, noise } = state.userPrior;
  const { segments } = state.items;
  return (
    areSoundBiases(state.biases, corpus) &&
    areFinite(lanes, noise) &&
    isSoundPair(state, corpus, lanes - BIAS_LANES, segments) &&
    isSoundEmbedding(state.implicit, items, segments, lanes) &&
    holds(Float32Array, segments * roundUp(lanes, SLICE), means, precisions) &&
    holds(Float32Array, users, state.userNoise, state.userDoubt) &&
    holds(Float32Array, items, state.itemNoise, state.itemDoubt) &&
    holds(Float32Array, SCALES, state.burstVariances) &&
    hasSoundLevels(state, corpus) &&
    areSoundMoments(state.moments, users)
  );
}

function hasSoundLevels({ steps, cutpoints, userPrior }: BayesState, { history, userIds }: Corpus): boolean {
  const levels = steps.length > 0 ? history.levels.length : 0;
  const inner = Math.max(0, levels - 2);
  return (
    levels <= MOST_LEVELS &&
    holds(Float32Array, levels, steps) &&
    holds(Float32Array, levels && userIds.length * (levels + 1), cutpoints) &&
    userPrior.levelCounts.length === levels &&
    userPrior.levelCounts.every((count) => isCount(count)) &&
    holds(Float32Array, inner, userPrior.widthMeans) &&
    holds(Float32Array, inner * inner, userPrior.widthPrecisions)
  );
}

function areSoundMoments({ starts, times, origin, effects }: Moments, users: number): boolean {
  return (
    areFinite(origin) && areStarts(starts, users, times.length) && holds(Int8Array, SCALES * times.length, effects)
  );
}
