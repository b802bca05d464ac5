import type { Corpus } from "../../data/corpus.ts";
import type { UserHistory } from "../../data/history.ts";
import { BIAS_DIMENSIONS } from "../../maths/embedding.ts";
import { FactorPair, type PairData, type Vector } from "../../maths/factor-pair.ts";
import { fitVector, ratingWeights } from "../../maths/ridge.ts";
import type { Arena } from "../../runtime/arena.ts";
import type { Biases } from "../biases.ts";
import { ratingScorer } from "../predictor.ts";
import type { Profile, Scorer } from "../scorer.ts";
import { factorPenalty, type Penalties } from "./schedule.ts";

export interface MfState extends PairData {
  readonly biases: Biases;
  readonly factors: number;
  readonly userPenalties: Penalties;
}

export function openMf(state: MfState, corpus: Corpus, arena: Arena): Scorer {
  const { biases, factors, userPenalties } = state;
  const { mean, unit } = corpus.scale;
  const pair = new FactorPair(state, arena);
  const penaltiesOf = (count: number): Float32Array =>
    new Float32Array(BIAS_DIMENSIONS + factors)
      .fill(factorPenalty(userPenalties, count))
      .fill(userPenalties.bias, 0, BIAS_DIMENSIONS);
  /** Minimises the same loss as the descent, for one user, with the items held still. */
  const foldIn = ({ items, ratings }: UserHistory): Vector => {
    const targets: number[] = [];
    for (let at = 0; at < ratings.length; at++) targets.push((ratings[at] - mean) / unit);
    return fitVector(pair, items, targets, penaltiesOf(items.length));
  };
  const profileAt = (vector: Vector): Profile => ({
    vector,
    predict: (item) => mean + unit * pair.affinity(vector, item),
    scoreItems: (into) => pair.affinities(vector, into, mean, unit),
  });
  return ratingScorer(
    {
      biases,
      factors: { pair, offset: mean, factor: unit },
      profileOf: (query) => profileAt(query.user >= 0 ? query.user : foldIn(query.history())),
      similarities: (item) => pair.cosines(item),
      ratingWeights(query, item) {
        const { items } = query.history();
        return ratingWeights(pair, items, item, () => penaltiesOf(items.length));
      },
    },
    corpus,
  );
}
