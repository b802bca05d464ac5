import { sum } from "@matinee/core";
import type { TrainingSet } from "../../data/training-set.ts";
import { NormalEquations } from "../../maths/normal-equations.ts";
import type { Algorithm, FitContext } from "../algorithm.ts";
import { predictHeldOut } from "../open.ts";
import { type NeighbourTerms, neighbourTerms } from "./neighbours.ts";
import { seriesOf } from "./series.ts";
import type { BayesState } from "./state.ts";

/** Past this many ratings, a share of the users stands for all. */
const MOST_RATINGS = 400_000;
/** A rough fit leaves more to its neighbours than the real one will, so its weights are capped at what real ones have needed. */
const MOST_WEIGHTS = { allUsers: [0.8, 0.3, 0.6], someUsers: [0.8, 0.25, 0.4] };
const TERMS = [0, 1, 2];
/** Less is not worth the time that it adds to each prediction. */
const LEAST_WEIGHT = 0.05;
const PRIOR_VARIANCE = 0.5;

/** Regresses a rough fit's errors on the terms, over inner splits. Where factors say it all, the terms get no weight. */
export async function weighNeighbours(
  algorithm: Algorithm<BayesState>,
  fitRoughly: (training: TrainingSet) => Promise<BayesState>,
  training: TrainingSet,
  { seed, goal = "random" }: FitContext,
): Promise<NeighbourTerms | undefined> {
  const equations = new NormalEquations(TERMS.length);
  const some = training.someUsers(MOST_RATINGS);
  for (const inner of some.innerSplits(seed, goal)) {
    const state = await fitRoughly(inner.train);
    const series = seriesOf(inner.train.corpus());
    const alone = TERMS.map((term) =>
      neighbourTerms(
        TERMS.map((other) => +(other === term)),
        series,
      ),
    );
    const [plain, ...moved] = [undefined, ...alone].map((neighbours) =>
      predictHeldOut(algorithm, { ...state, neighbours }, inner),
    );
    for (const [row, rating] of inner.heldOut.ratings.entries()) {
      const terms = moved.map((predictions) => predictions[row] - plain[row]);
      equations.add(terms, rating - plain[row]);
    }
  }
  if (!(equations.meanSquare > 0)) return undefined;
  const most = MOST_WEIGHTS[some === training ? "allUsers" : "someUsers"];
  const weights = equations
    .solve(equations.meanSquare / PRIOR_VARIANCE)
    .map((weight, term) => Math.min(most[term], Math.max(0, weight)));
  return sum(weights) > LEAST_WEIGHT ? neighbourTerms(weights, seriesOf(training.corpus())) : undefined;
}
