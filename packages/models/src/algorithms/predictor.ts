import type { Corpus } from "../data/corpus.ts";
import { isEmpty, perQuery, type Query } from "../data/query.ts";
import { type Biases, userBiasOf } from "./biases.ts";
import type { Interval, Profile, RatingModel, RatingPredictor, RatingScorer } from "./scorer.ts";

/** Lists from a rating model are ordered by its predictions. */
export function ratingScorer(model: RatingModel, corpus: Corpus): RatingScorer {
  const ratings = new Predictor(model, corpus);
  return {
    ratings,
    scoreItems(query, _time, into) {
      const profile = ratings.profileOf(query);
      if (profile.scoreItems) return profile.scoreItems(into);
      for (let item = 0; item < into.length; item++) into[item] = profile.predict(item, Number.NaN);
    },
    factors: model.factors && { ...model.factors, vectorOf: (query) => ratings.profileOf(query).vector },
    similarities: model.similarities?.bind(model),
  };
}

class Predictor implements RatingPredictor {
  readonly model: RatingModel;
  readonly profileOf: (query: Query) => Profile;
  private readonly lowest: number;
  private readonly highest: number;

  constructor(model: RatingModel, { scale }: Corpus) {
    this.model = model;
    this.lowest = model.unclipped ? -Infinity : scale.min;
    this.highest = model.unclipped ? Infinity : scale.max;
    this.profileOf = perQuery((query) => {
      const bias = this.biasOf(query);
      return model.profileOf && !isEmpty(query) ? model.profileOf(query, bias) : biasProfile(model.biases, bias);
    });
  }

  biasOf(query: Query): number {
    const { biases } = this.model;
    return query.user >= 0 ? biases.user[query.user] : userBiasOf(biases, query.history());
  }

  predict(query: Query, item: number, time: number): number {
    return this.clip(
      item < 0 ? this.model.biases.mean + this.biasOf(query) : this.profileOf(query).predict(item, time),
    );
  }

  interval(query: Query, item: number, time: number, level: number): Interval | undefined {
    const interval = item < 0 ? undefined : this.profileOf(query).interval?.(item, time, level);
    return interval && { low: this.clip(interval.low), high: this.clip(interval.high) };
  }

  clip(rating: number): number {
    // Comparisons, unlike Math.min, need no care for NaN and -0, which halves the time of a model of biases.
    if (rating < this.lowest) return this.lowest;
    if (rating > this.highest) return this.highest;
    return rating;
  }
}

function biasProfile({ mean, item }: Biases, userBias: number): Profile {
  return {
    predict: (at) => mean + userBias + item[at],
    scoreItems(into) {
      for (let at = 0; at < item.length; at++) into[at] = mean + userBias + item[at];
    },
  };
}
