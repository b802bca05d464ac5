import type { Arena } from "../runtime/arena.ts";
import {
  allocateEmbedding,
  BIAS_DIMENSIONS,
  type Embedding,
  type EmbeddingData,
  isSoundEmbedding,
} from "./embedding.ts";

/** A user's vector: their row of the fitted ones, or else one of their own, packed like a row. */
export type Vector = number | Pick<EmbeddingData, "codes" | "scales">;

export type PairData = Readonly<Record<"users" | "items", EmbeddingData>>;

interface Counts {
  readonly userCount: number;
  readonly itemCount: number;
}

export function isSoundPair({ users, items }: PairData, counts: Counts, factors: number, segments = 1): boolean {
  return (
    isSoundEmbedding(users, counts.userCount, segments, BIAS_DIMENSIONS + factors) &&
    isSoundEmbedding(items, counts.itemCount, segments, BIAS_DIMENSIONS + factors)
  );
}

/** A fitted model's user and item vectors, where the kernels can score them. */
export class FactorPair {
  readonly arena: Arena;
  readonly users: Embedding;
  readonly items: Embedding;
  /** A vector that is no user's row passes through here. */
  private readonly single: Embedding;
  private readonly products: Float32Array;
  private lengths?: Float32Array;

  constructor({ users, items }: PairData, arena: Arena) {
    this.arena = arena;
    this.users = arena.struct("Embedding", users);
    this.items = arena.struct("Embedding", items);
    this.single = allocateEmbedding(arena, 1, items.segments, items.width);
    this.products = arena.floats(items.count);
  }

  /** The vector that `write` packs into the first row of the embedding that it is given. */
  vectorFrom(write: (embedding: Embedding) => void): Vector {
    const { codes, scales, segments, width } = this.single;
    write(this.single);
    return { codes: codes.slice(0, segments * width), scales: scales.slice(0, segments) };
  }

  packed(vector: Vector): Exclude<Vector, number> {
    return typeof vector === "number" ? rowIn(this.users, vector) : vector;
  }

  packedItem(item: number): Vector {
    return rowIn(this.items, item);
  }

  affinity(vector: Vector, item: number): number {
    if (typeof vector === "number") return this.arena.kernels.affinity(this.users, vector, this.items, item);
    return this.arena.kernels.affinity(this.place(vector), 0, this.items, item);
  }

  /** `offset + factor * affinity` for every item. */
  affinities(vector: Vector, into: Float32Array, offset = 0, factor = 1): void {
    const [embedding, row] = typeof vector === "number" ? [this.users, vector] : [this.place(vector), 0];
    this.arena.kernels.affinities(embedding, row, this.items, offset, factor, into);
  }

  /** Overwrites `table` with one segment of these items' vectors, a row of `width` floats for each. */
  loadItems(items: Int32Array, segment: number, table: Float32Array, width: number): void {
    this.arena.kernels.unpackRows(this.items, items, items.length, segment, table.fill(0), width);
  }

  /** The cosine between one item's factors and each item's, biases aside. */
  cosines(item: number): Float32Array {
    const lengths = this.factorLengths();
    this.arena.kernels.affinities(this.placeFactors(item), 0, this.items, 0, 1, this.products);
    return this.products.map((product, other) => product / (lengths[item] * lengths[other]) || 0);
  }

  /** The same with the first `count` of `others`, which lie in the arena. The next call overwrites the result. */
  cosinesAt(item: number, others: Int32Array, count: number): Float32Array {
    const [lengths, { products }] = [this.factorLengths(), this];
    this.arena.kernels.affinitiesAt(
      this.placeFactors(item),
      0,
      this.items,
      others,
      count,
      0,
      1 / lengths[item],
      products,
    );
    for (let at = 0; at < count; at++) products[at] = products[at] / lengths[others[at]] || 0;
    return products;
  }

  private factorLengths(): Float32Array {
    this.lengths ??= this.products.map((_, other) =>
      Math.sqrt(this.arena.kernels.affinity(this.placeFactors(other), 0, this.items, other)),
    );
    return this.lengths;
  }

  private place({ codes, scales }: Exclude<Vector, number>): Embedding {
    this.single.codes.set(codes);
    this.single.scales.set(scales);
    return this.single;
  }

  /** An item's vector without its biases. */
  private placeFactors(item: number): Embedding {
    const { codes, width } = this.place(rowIn(this.items, item));
    for (let segment = 0; segment < this.items.segments; segment++)
      for (let at = 0; at < BIAS_DIMENSIONS; at++) codes[segment * width + at] = 0;
    return this.single;
  }
}

function rowIn({ codes, scales, segments, width }: EmbeddingData, row: number): Exclude<Vector, number> {
  const [start, end] = [row * segments, (row + 1) * segments];
  return { codes: codes.subarray(start * width, end * width), scales: scales.subarray(start, end) };
}
