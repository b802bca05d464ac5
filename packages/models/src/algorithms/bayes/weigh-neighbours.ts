import { selectRows, sum } from "@matinee/core";
import { TrainingSet } from "../../data/training-set.ts";
import { invert } from "../../maths/invert.ts";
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
  const { length } = TERMS;
  const [gram, slopes] = [new Float64Array(length * length), new Float64Array(length)];
  const some = someUsersOf(training);
  let [squares, count] = [0, 0];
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
      for (const term of TERMS) {
        for (const other of TERMS) gram[term * length + other] += terms[term] * terms[other];
        slopes[term] += terms[term] * (rating - plain[row]);
      }
      squares += (rating - plain[row]) ** 2;
      count++;
    }
  }
  if (!(squares > 0)) return undefined;
  for (const term of TERMS) gram[term * length + term] += squares / count / PRIOR_VARIANCE;
  const inverse = invert(gram, length);
  const weights = MOST_WEIGHTS[some === training ? "allUsers" : "someUsers"].map((most, term) =>
    Math.min(most, Math.max(0, sum(slopes.map((slope, other) => inverse[term * length + other] * slope)))),
  );
  return sum(weights) > LEAST_WEIGHT ? neighbourTerms(weights, seriesOf(training.corpus())) : undefined;
}

function someUsersOf(training: TrainingSet): TrainingSet {
  const { data } = training;
  const stride = Math.ceil(data.users.length / MOST_RATINGS);
  if (stride === 1) return training;
  const marks = new Uint8Array(data.users.length).map((_, row) => +(data.users[row] % stride === 0));
  return new TrainingSet(selectRows(data, marks, 1), { parent: training });
}
