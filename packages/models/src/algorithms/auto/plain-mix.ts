import { isClearGain } from "../../maths/paired.ts";
import type { Arena } from "../../runtime/arena.ts";
import { featureWidthOf, type RankerData } from "../../signals/lister.ts";
import type { Source } from "../../signals/source.ts";
import type { Examples } from "./examples.ts";

const WEIGHTS = [0, 0.1, 0.3, 1, 3];
/** Keeps a place for popularity, which orders what no other signal reaches. */
const LEAST_POPULARITY = 1e-3;
/** Of each usual weight. A small log may show no use for a signal that someone new has nothing else to go by. */
const LEAST_KEPT = 0.1;
/** In standard errors: a change that gains less may be luck. */
const LEAST_GAIN = 2.5;
const MOST_EXAMPLES = 4000;

/** A weight on each signal's score over the user's best. `weightOf` is given its source, and its place among the source's. */
function mixOf(sources: readonly Source[], weightOf: (source: Source, at: number) => number): RankerData {
  const relative = sources.flatMap((source) => source.signals.map((_, at) => weightOf(source, at)));
  const weights = new Float32Array(featureWidthOf(sources));
  weights.set(relative, relative.length);
  return { units: 0, scaling: new Float32Array(), weights };
}

/** Weighs the leading signal of each named model. */
export function namedMix(sources: readonly Source[], weights: Readonly<Record<string, number>>): RankerData {
  const leads = (source: Source): boolean => sources.find(({ name }) => name === source.name) === source;
  return mixOf(sources, (source, at) => (at === 0 && leads(source) ? (weights[source.name] ?? 0) : 0));
}

function usualMix(sources: readonly Source[]): RankerData {
  return mixOf(sources, ({ signals }, at) => (signals[at].weight ? Math.max(LEAST_POPULARITY, signals[at].weight) : 0));
}

/** From the usual mix, changes one weight at a time for as long as that clearly helps. */
export function bestMix(
  arena: Arena,
  sources: readonly Source[],
  examples: Examples,
  among: readonly number[],
): RankerData {
  const usual = usualMix(sources);
  const signals = sources.flatMap((source) => source.signals);
  const columns = signals.flatMap(({ weight, nominees }, at) => (weight || nominees ? signals.length + at : []));
  const sample = among.slice(0, MOST_EXAMPLES);
  return arena.temporarily(() => {
    const ranker = arena.struct("Ranker", { ...usual, width: examples.width, weights: arena.copy(usual.weights) });
    let best = { weights: usual.weights, ndcgs: examples.ndcgs(ranker, sample) };
    const attempt = (weights: Float32Array): void => {
      for (const column of columns) weights[column] = Math.max(LEAST_KEPT * usual.weights[column], weights[column]);
      ranker.weights.set(weights);
      const ndcgs = examples.ndcgs(ranker, sample);
      const gains = ndcgs.map((ndcg, at) => ndcg - best.ndcgs[at]);
      if (isClearGain(gains, LEAST_GAIN)) best = { weights, ndcgs };
    };
    for (const column of columns) attempt(usual.weights.map((_, at) => +(at === column)));
    for (const column of columns)
      for (const weight of WEIGHTS) if (weight !== best.weights[column]) attempt(best.weights.with(column, weight));
    return { ...usual, weights: best.weights };
  });
}
