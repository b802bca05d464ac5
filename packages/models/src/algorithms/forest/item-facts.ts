import type { Corpus } from "../../data/corpus.ts";
import type { RatingMatrix } from "../../data/history.ts";

/** What the ratings say about each item. */
export interface ItemFacts {
  readonly bias: Float32Array;
  /** The log of its number of ratings. */
  readonly popularity: Float32Array;
  /** The spread of its residuals. */
  readonly spread: Float32Array;
  /** The mean bias of those who rate it. */
  readonly audience: Float32Array;
}

export const LAMBDA = 5;

/** From the entries that `counts` says should count. */
export function itemFactsOf(
  ratings: RatingMatrix,
  { itemCount, scale }: Corpus,
  counts: (entry: number) => boolean,
): ItemFacts {
  const { starts, items, codes, levels } = ratings;
  const zeros = (): Float64Array => new Float64Array(itemCount);
  const [sizes, firstSums, sums, squares, audiences] = [zeros(), zeros(), zeros(), zeros(), zeros()];
  const centred = (at: number): number => levels[codes[at]] - scale.mean;
  for (let at = 0; at < items.length; at++) {
    if (!counts(at)) continue;
    sizes[items[at]]++;
    firstSums[items[at]] += centred(at);
  }
  const firstBiases = firstSums.map((total, item) => total / (sizes[item] + LAMBDA));
  for (let user = 0; user + 1 < starts.length; user++) {
    let total = 0;
    let size = LAMBDA;
    for (let at = starts[user]; at < starts[user + 1]; at++) {
      if (!counts(at)) continue;
      total += centred(at) - firstBiases[items[at]];
      size++;
    }
    for (let at = starts[user]; at < starts[user + 1]; at++) {
      if (!counts(at)) continue;
      const residual = centred(at) - total / size;
      sums[items[at]] += residual;
      squares[items[at]] += (residual - firstBiases[items[at]]) ** 2;
      audiences[items[at]] += total / size;
    }
  }
  const shrunk = (totals: Float64Array, prior = 0): Float32Array =>
    Float32Array.from(totals, (total, item) => (total + LAMBDA * prior) / (sizes[item] + LAMBDA));
  return {
    bias: shrunk(sums),
    popularity: Float32Array.from(sizes, Math.log1p),
    spread: shrunk(squares, scale.unit ** 2).map(Math.sqrt),
    audience: shrunk(audiences),
  };
}
