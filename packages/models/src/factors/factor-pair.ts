import type { Corpus } from "../corpus.ts";
import { isCount } from "../file/soundness.ts";
import { Arena } from "../kernels/arena.ts";
import {
  allocateEmbedding,
  BIAS_LANES,
  copyEmbedding,
  dataOf,
  type Embedding,
  type EmbeddingData,
  isSoundEmbedding,
} from "./embedding.ts";

/** Where one user's vector is. */
export interface Vector {
  readonly embedding: Embedding;
  readonly row: number;
}

type PairData = Readonly<Record<"users" | "items", EmbeddingData>>;

export function isSoundPair({ users, items }: PairData, corpus: Corpus, factors: number, segments = 1): boolean {
  return (
    isCount(factors) &&
    isSoundEmbedding(users, corpus.userIds.length, segments, BIAS_LANES + factors) &&
    isSoundEmbedding(items, corpus.itemIds.length, segments, BIAS_LANES + factors)
  );
}

/** A fitted model's user and item vectors, in an arena of their own where the kernels can score them. */
export class FactorPair {
  readonly arena: Arena = new Arena();
  readonly users: Embedding;
  readonly items: Embedding;
  /** Holds the last user folded in. */
  readonly guest: Vector;
  private readonly probe: Embedding;
  private readonly scores: Float32Array;
  private lengths?: Float32Array;

  constructor({ users, items }: PairData) {
    const single = (): Embedding => allocateEmbedding(this.arena, 1, items.segments, items.width);
    this.users = copyEmbedding(this.arena, users);
    this.items = copyEmbedding(this.arena, items);
    this.guest = { embedding: single(), row: 0 };
    this.probe = single();
    this.scores = this.arena.floats(items.count);
  }

  data(): PairData {
    return { users: dataOf(this.users), items: dataOf(this.items) };
  }

  affinity({ embedding, row }: Vector, item: number): number {
    return this.arena.kernels.affinity(embedding.address, row, this.items.address, item);
  }

  /** `offset + factor * affinity` for every item. The next call overwrites the result. */
  affinities({ embedding, row }: Vector, offset = 0, factor = 1): Float32Array {
    this.arena.kernels.affinities(embedding.address, row, this.items.address, offset, factor, this.scores.byteOffset);
    return this.scores;
  }

  /** Overwrites `table` with one segment of these items' vectors, a row of `width` floats for each. */
  loadItems(items: ArrayLike<number>, segment: number, table: Float32Array, width: number): void {
    table.fill(0);
    for (let at = 0; at < items.length; at++) {
      this.arena.kernels.unpack(this.items.address, items[at], segment, table.byteOffset + 4 * at * width, 1);
    }
  }

  /** The cosine between one item's factors and each item's, biases aside. */
  cosines(item: number): Float32Array {
    this.lengths ??= this.scores.map((_, other) => Math.sqrt(this.affinity(this.factorsOf(other), other)));
    const { lengths } = this;
    return this.affinities(this.factorsOf(item)).map(
      (product, other) => product / (lengths[item] * lengths[other]) || 0,
    );
  }

  private factorsOf(item: number): Vector {
    const { codes, scales, segments, width } = this.items;
    this.probe.codes.set(codes.subarray(item * segments * width, (item + 1) * segments * width));
    this.probe.scales.set(scales.subarray(item * segments, (item + 1) * segments));
    for (let start = 0; start < segments * width; start += width) this.probe.codes.fill(0, start, start + BIAS_LANES);
    return { embedding: this.probe, row: 0 };
  }
}
