import { roundUp } from "../runtime/arena.ts";
import type { EmbeddingData } from "./embedding.ts";

export type Numbers =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** A copy without the elements from `start` up to `end`, cut or padded to `length`. */
export function without<Elements extends Numbers>(
  array: Elements,
  start: number,
  end: number = start + 1,
  length: number = array.length - (end - start),
): Elements {
  const copy = new (array.constructor as new (length: number) => Elements)(length);
  copy.set(array.subarray(0, start));
  copy.set(array.subarray(end, end + length - start), start);
  return copy;
}

/** Where rows start once one of them is gone. */
export function startsWithout(starts: Int32Array, row: number): Int32Array {
  const length = starts[row + 1] - starts[row];
  return without(starts, row + 1).map((start, at) => (at > row ? start - length : start));
}

export function embeddingWithout({ codes, scales, count, segments, width }: EmbeddingData, row: number): EmbeddingData {
  const [start, end, slots] = [row * segments, (row + 1) * segments, roundUp(count - 1, 4) * segments];
  const kept = without(codes, start * width, end * width, slots * width);
  return { codes: kept, scales: without(scales, start, end, slots), count: count - 1, segments, width };
}
