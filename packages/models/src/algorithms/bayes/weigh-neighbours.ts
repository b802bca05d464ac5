import { selectRows, sum } from "@matinee/core";
import { TrainingSet } from "../../data/training-set.ts";
import { invert } from "../../maths/invert.ts";
import type { Algorithm, FitContext } from "../algorithm.ts";
import { predictHeldOut } from "../open.ts";
import { type NeighbourTerms, neighbourTerms } from "./neighbours.ts";
import type { BayesState } from "./state.ts";

/** Past this many ratings, a share of the users stands for all. */
const MOST_RATINGS = 400_000;
/** A rough fit leaves more to its neighbours than the real one will, so its weights are capped at what real ones have needed. */
const MOST_WEIGHTS = [0.8, 0.25];
/** Less is not worth the time that it adds to each prediction. */
const LEAST_WEIGHT = 0.05;
const PRIOR_VARIANCE = 0.5;

/** Regresses a rough fit's errors on the two terms, over inner splits. Where factors say it all, the terms get no weight. */
export async function weighNeighbours(
  algorithm: Algorithm<BayesState>,
  fitRoughly: (training: TrainingSet) => Promise<BayesState>,
  training: TrainingSet,
  { seed, goal = "random" }: FitContext,
): Promise<NeighbourTerms | undefined> {
  const [gram, slopes] = [new Float64Array(4), [0, 0]];
  let [squares, count] = [0, 0];
  for (const inner of someUsersOf(training).innerSplits(seed, goal)) {
    const state = await fitRoughly(inner.train);
    const [plain, ...moved] = [undefined, neighbourTerms(1, 0), neighbourTerms(0, 1)].map((neighbours) =>
      predictHeldOut(algorithm, { ...state, neighbours }, inner),
    );
    for (const [row, rating] of inner.heldOut.ratings.entries()) {
      const terms = moved.map((predictions) => predictions[row] - plain[row]);
      for (let at = 0; at < 4; at++) gram[at] += terms[at >> 1] * terms[at & 1];
      for (let at = 0; at < 2; at++) slopes[at] += terms[at] * (rating - plain[row]);
      squares += (rating - plain[row]) ** 2;
      count++;
    }
  }
  if (!(squares > 0)) return undefined;
  for (const at of [0, 3]) gram[at] += squares / count / PRIOR_VARIANCE;
  const inverse = invert(gram, 2);
  const [alike, nearby] = MOST_WEIGHTS.map((most, row) =>
    Math.min(most, Math.max(0, sum(slopes.map((slope, at) => inverse[2 * row + at] * slope)))),
  );
  return alike + nearby > LEAST_WEIGHT ? neighbourTerms(alike, nearby) : undefined;
}

function someUsersOf(training: TrainingSet): TrainingSet {
  const { data } = training;
  const stride = Math.ceil(data.users.length / MOST_RATINGS);
  if (stride === 1) return training;
  const marks = new Uint8Array(data.users.length).map((_, row) => +(data.users[row] % stride === 0));
  return new TrainingSet(selectRows(data, marks, 1), { parent: training });
}
