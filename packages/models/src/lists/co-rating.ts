import { type Biases, sumBiases } from "../algorithms/biases.ts";
import type { History } from "../data/history.ts";

/** For models that can't say what is similar: the cosine between items' columns of residuals from the biases. */
export function residualCosines(
  { starts, items, codes, levels }: History,
  biases: Biases | undefined,
  itemCount: number,
  item: number,
): Float32Array {
  const products = new Float64Array(itemCount);
  const squares = new Float64Array(itemCount);
  const lastUser = new Int32Array(itemCount).fill(-1);
  for (let user = 0; user + 1 < starts.length; user++) {
    const [start, end] = [starts[user], starts[user + 1]];
    const residual = (at: number): number => levels[codes[at]] - (biases ? sumBiases(biases, user, items[at]) : 0);
    const found = items.subarray(start, end).indexOf(item);
    const own = found < 0 ? 0 : residual(start + found);
    for (let at = start; at < end; at++) {
      // A column has one entry for each user, however often they came back.
      if (lastUser[items[at]] === user) continue;
      lastUser[items[at]] = user;
      const other = residual(at);
      products[items[at]] += own * other;
      squares[items[at]] += other * other;
    }
  }
  return Float32Array.from(products, (product, other) => product / Math.sqrt(squares[item] * squares[other]) || 0);
}
