import { holds, isCount } from "../file/soundness.ts";
import { type Arena, roundUp, type Struct } from "../kernels/arena.ts";
import type { Structs } from "../kernels/layout.generated.ts";

export type Embedding = Struct<"Embedding">;
export type EmbeddingData = Structs["Embedding"];

/** Each bias rides in a lane of its own, where the other side holds 1. The factors follow. */
export const USER_BIAS = 0;
export const ITEM_BIAS = 1;
export const BIAS_LANES = 2;

/** Rows are scored four at a time. */
function shapeOf(count: number, segments: number, lanes: number): { slots: number; width: number } {
  return { slots: roundUp(count, 4) * segments, width: roundUp(lanes, 8) };
}

export function allocateEmbedding(arena: Arena, count: number, segments: number, lanes: number): Embedding {
  const { slots, width } = shapeOf(count, segments, lanes);
  const codes = arena.allocate(Int16Array, slots * width);
  return arena.struct("Embedding", { codes, scales: arena.floats(slots), count, segments, width });
}

/** Whether `allocateEmbedding` would have given this shape. */
export function isSoundEmbedding(data: EmbeddingData, count: number, segments: number, lanes: number): boolean {
  const { slots, width } = shapeOf(count, segments, lanes);
  return (
    isCount(segments) &&
    data.count === count &&
    data.segments === segments &&
    data.width === width &&
    holds(Int16Array, slots * width, data.codes) &&
    holds(Float32Array, slots, data.scales)
  );
}

export function copyEmbedding(arena: Arena, { codes, scales, count, segments, width }: EmbeddingData): Embedding {
  return arena.struct("Embedding", { codes: arena.copy(codes), scales: arena.copy(scales), count, segments, width });
}

export function dataOf({ codes, scales, count, segments, width }: Embedding): EmbeddingData {
  return { codes, scales, count, segments, width };
}

/** Stores a table of vectors, times `factor`, as one segment of each row. */
export function packRows(
  arena: Arena,
  embedding: Embedding,
  segment: number,
  vectors: Float32Array,
  factor: number,
): void {
  const rowBytes = vectors.byteLength / embedding.count;
  for (let row = 0; row < embedding.count; row++)
    arena.kernels.pack(embedding.address, row, segment, vectors.byteOffset + row * rowBytes, factor);
}
