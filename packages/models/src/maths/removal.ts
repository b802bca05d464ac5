import { startsOf } from "@matinee/core";
import { roundUp } from "../runtime/arena.ts";
import type { EmbeddingData } from "./embedding.ts";

export type Numbers =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

/** Positions, ascending. */
export type Rows = readonly number[];

/** A copy without these rows, cut or padded to `length`. A row runs from its own start up to the next one's. */
export function without<Elements extends Numbers>(
  array: Elements,
  rows: Rows,
  startOf: (row: number) => number = (row) => row,
  length: number = rows.reduce((left, row) => left - (startOf(row + 1) - startOf(row)), array.length),
): Elements {
  const copy = new (array.constructor as new (length: number) => Elements)(length);
  let [from, filled] = [0, 0];
  for (const row of rows) {
    copy.set(array.subarray(from, startOf(row)), filled);
    filled += startOf(row) - from;
    from = startOf(row + 1);
  }
  copy.set(array.subarray(from, from + length - filled), filled);
  return copy;
}

/** Where rows start once these are gone. */
export function startsWithout(starts: Int32Array, rows: Rows): Int32Array {
  const lengths = starts.subarray(1).map((end, row) => end - starts[row]);
  return startsOf(without(lengths, rows));
}

export function embeddingWithout({ codes, scales, count, segments, width }: EmbeddingData, rows: Rows): EmbeddingData {
  const slots = roundUp(count - rows.length, 4) * segments;
  return {
    codes: without(codes, rows, (row) => row * segments * width, slots * width),
    scales: without(scales, rows, (row) => row * segments, slots),
    count: count - rows.length,
    segments,
    width,
  };
}
