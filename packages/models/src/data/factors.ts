import { allocateEmbedding, type Embedding } from "../maths/embedding.ts";
import type { FactorPair, Vector } from "../maths/factor-pair.ts";
import type { Query } from "./query.ts";

/** Of a model whose score is offset + factor * the affinity of a user's vector and an item's. */
export interface Factors {
  readonly pair: FactorPair;
  readonly offset: number;
  readonly factor: number;
  /** Undefined for someone whom the model scores in another way. */
  vectorOf(query: Query): Vector | undefined;
}

/** A row for each query, which is zero where it has no vector. */
export function placeVectors({ pair, vectorOf }: Factors, queries: readonly Query[]): Embedding {
  const { segments, width } = pair.items;
  const vectors = allocateEmbedding(pair.arena, queries.length, segments, width);
  queries.forEach((query, row) => {
    const vector = vectorOf(query);
    if (vector === undefined) return;
    const { codes, scales } = pair.packed(vector);
    vectors.codes.set(codes, row * segments * width);
    vectors.scales.set(scales, row * segments);
  });
  return vectors;
}
