import * as v from "valibot";
import { type Arena, roundUp, type Struct } from "../runtime/arena.ts";
import type { Structs } from "../runtime/kernels.generated.ts";
import { count, floats, haveLength, size } from "./soundness.ts";

export type Embedding = Struct<"Embedding">;
export type EmbeddingData = Structs["Embedding"];

export const embeddingSchema: v.GenericSchema<unknown, EmbeddingData> = v.object({
  codes: v.instance(Int16Array),
  scales: floats,
  count: size,
  segments: count,
  width: count,
});

/** Each bias rides in a dimension of its own, where the other side holds 1. The factors follow. */
export const USER_BIAS = 0;
export const ITEM_BIAS = 1;
export const BIAS_DIMENSIONS = 2;

/** Rows are scored four at a time. */
function shapeOf(count: number, segments: number, dimensions: number): { slots: number; width: number } {
  return { slots: roundUp(count, 4) * segments, width: roundUp(dimensions, 8) };
}

export function allocateEmbedding(arena: Arena, count: number, segments: number, dimensions: number): Embedding {
  const { slots, width } = shapeOf(count, segments, dimensions);
  const codes = arena.allocate(Int16Array, slots * width);
  return arena.struct("Embedding", { codes, scales: arena.floats(slots), count, segments, width });
}

/** Whether `allocateEmbedding` would have given this shape. */
export function isSoundEmbedding(data: EmbeddingData, count: number, segments: number, dimensions: number): boolean {
  const { slots, width } = shapeOf(count, segments, dimensions);
  return (
    data.count === count &&
    data.segments === segments &&
    data.width === width &&
    haveLength(slots * width, data.codes) &&
    haveLength(slots, data.scales)
  );
}

/** The first `width` floats of each row of a table, in 16 bits. */
export function embed(arena: Arena, table: Float32Array, width: number, stride: number = width): Embedding {
  const embedding = allocateEmbedding(arena, table.length / stride, 1, width);
  arena.kernels.packRows(embedding, 0, table, stride, 1);
  return embedding;
}
