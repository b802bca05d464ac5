import { sum } from "@matinee/core";
import { allocateEmbedding, type Embedding, type EmbeddingData } from "../../maths/embedding.ts";
import type { Arena } from "../../runtime/arena.ts";
import { summariseBursts } from "./bursts.ts";
import { CONSTANTS } from "./constants.ts";
import { type Features, meanTermOf } from "./features.ts";
import { RunningMean } from "./running-mean.ts";
import type { Sampler } from "./sampler.ts";

/** All that is kept of the chain. Variances are of the latent rating, in squared standard deviations. */
export interface Posterior {
  /** Mean factors over each stretch of the chain, a segment for each. */
  readonly users: EmbeddingData;
  readonly items: EmbeddingData;
  /** A rating's noise variance is its user's times its item's. */
  readonly userNoise: Float32Array;
  readonly itemNoise: Float32Array;
  /** What the variance of their factors adds to that. */
  readonly userVariances: Float32Array;
  readonly itemVariances: Float32Array;
  readonly steps: Float32Array;
  readonly cutpoints: Float32Array;
  readonly burstEffects: Int8Array;
  readonly burstVariances: Float32Array;
  /** What rating each item adds to a user's prior mean. */
  readonly implicit: EmbeddingData;
  readonly userPrior: UserPrior;
}

/** The rest of what a new user is drawn under. */
interface UserPrior {
  readonly dimensions: number;
  /** A row for each stretch. */
  readonly means: Float32Array;
  readonly precisions: Float32Array;
  readonly noise: number;
  readonly levelCounts: readonly number[];
  readonly widthMeans: Float32Array;
  readonly widthPrecisions: Float32Array;
}

type Embedded = "users" | "items" | "implicit";

/**
 * Averages the draws. Factors drift as the chain rotates them, so they are averaged within consecutive stretches,
 * and predictions across them.
 */
export class PosteriorBuilder {
  private readonly sampler: Sampler;
  private readonly embedded: Record<Embedded, { mean: RunningMean; embedding: Embedding }>;
  /** Someone new has no attributes, so gets the average user's. */
  private readonly priorTerms: { features: Features; mean: RunningMean }[];
  private readonly priorPrecisions: RunningMean;
  private readonly priors: Record<"means" | "precisions", number[]> = { means: [], precisions: [] };
  private readonly means: Record<
    "userRoots" | "itemRoots" | "userVariances" | "itemVariances" | "cutpoints" | "burstPrecisions",
    RunningMean
  >;
  private readonly all: RunningMean[] = [];
  private noise = 0;
  private draws = 0;

  constructor(arena: Arena, sampler: Sampler, stretches: number) {
    const { users, items, ordinal, bursts } = sampler;
    const [implicit, ...shared] = sampler.userFeatures;
    const meanOf = (values: Float32Array): RunningMean => this.all[this.all.push(new RunningMean(arena, values)) - 1];
    const embed = (values: Float32Array, count: number): { mean: RunningMean; embedding: Embedding } => ({
      mean: meanOf(values),
      embedding: allocateEmbedding(arena, count, stretches, users.dimensions),
    });
    this.sampler = sampler;
    this.embedded = {
      users: embed(users.factors, users.count),
      items: embed(items.factors, items.count),
      implicit: embed(implicit.vectors, items.count),
    };
    this.priorTerms = shared.map((features) => ({ features, mean: meanOf(features.vectors) }));
    this.priorPrecisions = meanOf(users.precisions);
    this.means = {
      userRoots: meanOf(users.roots),
      itemRoots: meanOf(items.roots),
      userVariances: meanOf(users.variances),
      itemVariances: meanOf(items.variances),
      cutpoints: meanOf(ordinal.cutpoints),
      burstPrecisions: meanOf(bursts.precisions),
    };
    bursts.meanSums.fill(0);
  }

  addDraw(): void {
    for (const mean of this.all) mean.add();
    this.noise += this.sampler.chain.noise;
    this.draws++;
  }

  endStretch(stretch: number): void {
    for (const { mean, embedding } of Object.values(this.embedded)) mean.flushInto(embedding, stretch);
    const { priors, priorTerms, priorPrecisions } = this;
    const terms = priorTerms.map(({ features, mean }) => meanTermOf(features, mean.mean()));
    priors.means.push(...terms[0].map((_, at) => sum(terms.map((term) => term[at]))));
    priors.precisions.push(...priorPrecisions.mean());
    for (const mean of [priorPrecisions, ...priorTerms.map((term) => term.mean)]) mean.restart();
  }

  finish(): Posterior {
    const { embedded, priors, means, draws } = this;
    const { users, ordinal, levelCounts, bursts, observations } = this.sampler;
    const noise = this.noise / draws;
    return {
      users: embedded.users.embedding,
      items: embedded.items.embedding,
      implicit: embedded.implicit.embedding,
      userNoise: means.userRoots.mean().map((root) => 1 / (noise * root * root)),
      itemNoise: means.itemRoots.mean().map((root) => 1 / (root * root)),
      userVariances: means.userVariances.mean(),
      itemVariances: means.itemVariances.mean(),
      steps: ordinal.steps.slice(),
      cutpoints: means.cutpoints.mean(),
      burstEffects: summariseBursts(bursts, observations.times, draws, CONSTANTS),
      burstVariances: means.burstPrecisions.mean().map((precision) => (bursts.count > 0 ? 1 / precision : 0)),
      userPrior: {
        dimensions: users.dimensions,
        means: Float32Array.from(priors.means),
        precisions: Float32Array.from(priors.precisions),
        noise,
        levelCounts,
        widthMeans: ordinal.priorMeans.slice(),
        widthPrecisions: ordinal.priorPrecisions.slice(),
      },
    };
  }
}
