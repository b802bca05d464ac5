import { sum } from "@matinee/core";
import { isClearGain } from "../../maths/paired.ts";
import { copyOut, type Struct } from "../../runtime/arena.ts";
import { TRAITS } from "../../runtime/kernels.generated.ts";
import type { Pool } from "../../runtime/pool.ts";
import { type RankerData, signalCountOf } from "../../signals/lister.ts";
import type { Source } from "../../signals/source.ts";
import type { Diagnostics } from "../algorithm.ts";
import type { Effort } from "../effort.ts";
import type { Examples } from "./examples.ts";
import { bestMix } from "./plain-mix.ts";
import { standardiseExamples, trainRanker } from "./ranker.ts";

const FEWEST_EXAMPLES = 300;
const FOLDS = 5;
/** Folds are tried until the comparison rests on this many examples, or the ranker leads by so many standard errors. */
const CLEAR_LEAD = 2;
const ENOUGH_COMPARED = 3000;

const SCHEDULES: Record<Effort, { units: number; epochs: number }> = {
  fast: { units: 16, epochs: 3 },
  default: { units: 32, epochs: 6 },
  best: { units: 64, epochs: 8 },
};

export interface Choice {
  readonly ranker: RankerData;
  readonly signals?: Diagnostics["signals"];
}

/** The ranker, if it beats the best plain mix on users that neither was fitted to. Otherwise that mix. */
export async function chooseRanker(
  pool: Pool,
  sources: readonly Source[],
  examples: Examples,
  effort: Effort,
  random: () => number,
): Promise<Choice> {
  const { arena } = pool;
  const all = [...examples.users.keys()];
  const mix = bestMix(arena, sources, examples, all);
  if (examples.count < FEWEST_EXAMPLES) return { ranker: mix };
  const folds = Math.min(FOLDS, Math.ceil((FOLDS * ENOUGH_COMPARED) / examples.count));
  const inFold = (fold: number, inside: boolean): number[] =>
    all.filter((at) => (examples.users[at] % FOLDS === fold) === inside);
  const compared = Array.from({ length: folds }, (_, fold) => inFold(fold, true));
  // The mix has seen these examples, which can only favour it.
  const plain = arena.struct("Ranker", { ...mix, width: examples.width, weights: arena.copy(mix.weights) });
  const plainNdcgs = compared.map((own) => examples.ndcgs(plain, own));

  const signalCount = signalCountOf(sources);
  const schedule = { ...SCHEDULES[effort], scaling: standardiseExamples(pool, examples, 2 * signalCount + TRAITS) };
  const names = sources.flatMap(({ name, signals }) => signals.map(() => name));
  const losses = new Map(names.map((name) => [name, 0]));
  const gains: number[] = [];
  for (const [fold, own] of compared.entries()) {
    if (isClearGain(gains, CLEAR_LEAD)) break;
    const ranker = await trainRanker(pool, examples, inFold(fold, false), schedule, random);
    const ndcgs = examples.ndcgs(ranker, own);
    const whole = sum(ndcgs);
    for (const [at, ndcg] of ndcgs.entries()) gains.push(ndcg - plainNdcgs[fold][at]);
    for (const [name, loss] of losses) {
      const columns = names.flatMap((other, at) => (other === name ? [at, signalCount + at] : []));
      losses.set(name, loss + whole - sum(examples.ndcgs(ablated(pool, ranker, columns), own)));
    }
  }
  const cases = (examples.cases * gains.length) / examples.count;
  if (!(sum(gains) > 0)) return { ranker: mix };
  const signals = [...losses].map(([signal, loss]) => ({ signal, gain: loss / cases })).sort((a, b) => b.gain - a.gain);
  return { ranker: copyOut(await trainRanker(pool, examples, all, schedule, random)), signals };
}

/** The same ranker with these features held at their means. */
function ablated({ arena }: Pool, ranker: Struct<"Ranker">, columns: readonly number[]): Struct<"Ranker"> {
  const weights = arena.copy(ranker.weights);
  for (const column of columns) weights.fill(0, column * ranker.units, (column + 1) * ranker.units);
  return arena.struct("Ranker", { ...ranker, weights });
}
