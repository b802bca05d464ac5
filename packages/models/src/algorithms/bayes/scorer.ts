import type { Corpus } from "../../data/corpus.ts";
import type { Query } from "../../data/query.ts";
import type { Embedding } from "../../maths/embedding.ts";
import { FactorPair } from "../../maths/factor-pair.ts";
import { ratingWeights } from "../../maths/ridge.ts";
import type { Arena } from "../../runtime/arena.ts";
import type { Biases } from "../biases.ts";
import type { Profile, RatingModel } from "../scorer.ts";
import { joinBursts, type Moments, momentsOf, NO_BURST } from "./bursts.ts";
import { withDrift } from "./drift.ts";
import { foldIn, ofStretch, type UserPosterior } from "./fold-in.ts";
import { Link } from "./link.ts";
import { Neighbours } from "./neighbours.ts";
import type { BayesState } from "./state.ts";

export class BayesModel implements RatingModel {
  readonly biases: Biases;
  readonly hasIntervals: boolean = true;
  readonly factors: RatingModel["factors"];
  private readonly state: BayesState;
  private readonly corpus: Corpus;
  private readonly pair: FactorPair;
  private readonly implicit: Embedding;
  private readonly link: Link;
  private readonly neighbours?: Neighbours;
  private moments?: Moments;

  constructor(state: BayesState, corpus: Corpus, arena: Arena) {
    this.state = state;
    this.biases = state.biases;
    this.corpus = corpus;
    this.pair = new FactorPair(state, arena);
    this.factors = { pair: this.pair, offset: corpus.scale.mean, factor: corpus.scale.unit };
    this.implicit = arena.struct("Embedding", state.implicit);
    this.link = new Link(arena, state.steps, corpus.history.levels, corpus.scale, state.constants.outerWidth);
    this.neighbours = state.neighbours && new Neighbours(this.pair, state.neighbours);
    this.moments = state.moments;
  }

  profileOf(query: Query): Profile {
    const { state, pair, link } = this;
    const { burstVariances, itemNoise, itemVariances, constants } = state;
    const { mean, unit } = this.corpus.scale;
    const user =
      query.user >= 0 ? this.rowOf(query.user) : foldIn(pair, this.implicit, state, this.corpus, query.history());
    const latentOf = (item: number, time: number): { latent: number; deviation: number } => {
      const timed = user.burstEffects.length > 0 && !Number.isNaN(time);
      const { effect, broken } = timed
        ? joinBursts(user.moments(), user.burstEffects, user.row, time, constants)
        : NO_BURST;
      let variance =
        user.noise * itemNoise[item] + constants.varianceInflation * (user.factorVariance + itemVariances[item]);
      for (let scale = 0; scale < broken; scale++) variance += burstVariances[scale];
      return { latent: pair.affinity(user.vector, item) + effect, deviation: Math.sqrt(variance) };
    };
    const predict = (item: number, time: number): number => {
      const { latent, deviation } = latentOf(item, time);
      return link.mean(user.cutpoints, latent, deviation);
    };
    const moved = this.neighbours?.added(predict, query.user, query.history) ?? predict;
    return {
      vector: user.vector,
      predict: state.drift ? withDrift(moved, state.drift, state.biases, this.corpus, query.history()) : moved,
      interval(item, time, level) {
        const { latent, deviation } = latentOf(item, time);
        return link.interval(user.cutpoints, latent, deviation, level);
      },
      // Neighbours and drift aside, the latent value orders items as the rating does. It also tells apart those at the top.
      scoreItems: (into) => pair.affinities(user.vector, into, mean, unit),
    };
  }

  similarities(item: number): Float32Array {
    return this.pair.cosines(item);
  }

  ratingWeights(query: Query, item: number): Float64Array {
    const { precisions, dimensions, noise } = this.state.userPrior;
    return ratingWeights(this.pair, query.history().items, item, (stretch) =>
      ofStretch(precisions, stretch, this.pair.items.segments)
        .subarray(0, dimensions)
        .map((precision) => precision / noise),
    );
  }

  private rowOf(row: number): UserPosterior {
    const { userNoise, userVariances, cutpoints, burstEffects, users } = this.state;
    const stride = cutpoints.length / users.count;
    return {
      vector: row,
      noise: userNoise[row],
      factorVariance: userVariances[row],
      cutpoints: cutpoints.subarray(row * stride, (row + 1) * stride),
      moments: () => {
        this.moments ??= momentsOf(this.corpus.history.starts, this.corpus.history.times);
        return this.moments;
      },
      burstEffects,
      row,
    };
  }
}
