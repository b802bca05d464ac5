// Checksums catch accidents, but not a file that another program wrote wrongly. Kernels trust every size and index,
// so each is checked on loading: types by a schema made of these parts, and sizes by these functions.

import * as v from "valibot";

type ArrayOf<Elements> = v.GenericSchema<unknown, Elements>;

export const real: v.GenericSchema<unknown, number> = v.pipe(v.number(), v.finite());
export const count: v.GenericSchema<unknown, number> = wholeNumber(1, 2 ** 31 - 1);
export const size: v.GenericSchema<unknown, number> = wholeNumber(0, 2 ** 31 - 1);
export const bytes: ArrayOf<Uint8Array> = v.instance(Uint8Array);
/** As `encodeTexts` gives them. */
export const texts: ArrayOf<Uint8Array[]> = v.array(bytes);
export const floats: ArrayOf<Float32Array> = v.instance(Float32Array);
export const doubles: ArrayOf<Float64Array> = v.instance(Float64Array);
export const ints: ArrayOf<Int32Array> = v.instance(Int32Array);
export const times: ArrayOf<Uint32Array | Float64Array> = v.union([v.instance(Uint32Array), doubles]);

export function wholeNumber(least: number, most: number): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function haveLength(length: number, ...arrays: ArrayLike<unknown>[]): boolean {
  return arrays.every((array) => array.length === length);
}

/** Whether `starts` cuts so many entries into so many rows. */
export function areStarts(starts: Int32Array, rows: number, entries: number): boolean {
  for (let row = 0; row < rows; row++) if (!(starts[row] <= starts[row + 1])) return false;
  return starts.length === rows + 1 && starts[0] === 0 && starts[rows] === entries;
}

export function pointInto(indices: ArrayLike<number>, length: number, first = 0, stride = 1): boolean {
  for (let at = first; at < indices.length; at += stride) if (indices[at] >>> 0 >= length) return false;
  return true;
}
