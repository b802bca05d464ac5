import { type Factors, placeVectors } from "../data/factors.ts";
import { allocateBatch, type Entry, type ListRequest, listsIn, tasksIn } from "../data/list-batch.ts";
import type { Query } from "../data/query.ts";
import { BIAS_DIMENSIONS, type EmbeddingData, ITEM_BIAS, USER_BIAS } from "../maths/embedding.ts";
import { descending } from "../maths/order.ts";
import { roundUp } from "../runtime/arena.ts";
import { CODE_LENGTH, SCREENED_TOGETHER } from "../runtime/kernels.generated.ts";
import type { Pool } from "../runtime/pool.ts";

/** Covers the rounding of a row to 16 bits, as a share of its length. */
const SLACK = 1e-3;

/** Lists for many users from a factor model, the same as one at a time. */
export class FactorLister {
  private readonly factors: Factors;
  private readonly order: Int32Array;
  private readonly itemBases: Float32Array;
  private readonly itemLengths: Float32Array;

  /** Every request must have these penalties. */
  constructor(factors: Factors, penalties: Float32Array) {
    const { biases, lengths } = measure(factors.pair.items, ITEM_BIAS);
    const bases = biases.map((bias, item) => factors.factor * bias - penalties[item]);
    const promise = bases.map((base, item) => base + factors.factor * lengths[item]);
    this.factors = factors;
    this.order = descending(promise);
    const padded = new Float32Array(roundUp(bases.length, SCREENED_TOGETHER));
    this.itemBases = padded.map((_, at) => bases[this.order[at]] ?? -Infinity);
    this.itemLengths = padded.map((_, at) => lengths[this.order[at]] ?? 0);
  }

  /** Each query must have a vector. */
  lists(pool: Pool, queries: readonly Query[], request: ListRequest): Entry[][] {
    const { pair, offset, factor } = this.factors;
    const { arena, items } = pair;
    return arena.temporarily(() => {
      const vectors = placeVectors(this.factors, queries);
      const { biases, lengths } = measure(vectors, USER_BIAS);
      const batch = allocateBatch(arena, queries, request);
      const job = arena.struct("FactorLists", {
        ...{ batch, vectors, items, offset, factor },
        userBases: arena.floatsOf(
          biases.map((bias) => offset + factor * bias + SLACK * (Math.abs(offset) + factor * Math.abs(bias))),
        ),
        userLengths: arena.floatsOf(lengths.map((length) => factor * length)),
        order: arena.copy(this.order),
        itemBases: arena.copy(this.itemBases),
        itemLengths: arena.copy(this.itemLengths),
        spare: arena.ints(pool.threads * arena.kernels.factorSpareLength(items.count)),
      });
      pool.runNow("listByFactors", job, tasksIn(batch));
      return listsIn(batch);
    });
  }
}

/** Each row's bias and the length of its factors, as the mean and the root mean square over its segments. */
function measure(
  { codes, scales, count, segments, width }: EmbeddingData,
  biasDimension: number,
): { biases: Float32Array; lengths: Float32Array } {
  const [biases, lengths] = [new Float32Array(count), new Float32Array(count)];
  for (let row = 0; row < count; row++) {
    let [bias, squares, whole] = [0, 0, 0];
    for (let slot = row * segments; slot < (row + 1) * segments; slot++) {
      let own = 0;
      for (let at = slot * width + BIAS_DIMENSIONS; at < (slot + 1) * width; at++) own += codes[at] * codes[at];
      squares += own * scales[slot] ** 2;
      whole += (CODE_LENGTH * scales[slot]) ** 2;
      bias += codes[slot * width + biasDimension] * scales[slot];
    }
    biases[row] = bias / segments;
    lengths[row] = Math.sqrt(squares / segments) + Math.sqrt(SLACK * SLACK * whole);
  }
  return { biases, lengths };
}
