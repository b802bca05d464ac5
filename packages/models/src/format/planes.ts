// An array as byte planes: the first byte of every element, then the second, and so on. A plane of zeros is left out,
// which halves small indices and rounded numbers, and the rest compress better on their way to a browser.

import type { NumberArray } from "../algorithms/open.ts";
import { bytesOf } from "../runtime/arena.ts";

/** The planes that are not all zero. There is always one, so that a file's size bounds its arrays'. */
export function planesOf(array: NumberArray): number[] {
  const [bytes, size] = [bytesOf(array), array.byteLength / array.length];
  const planes = new Set<number>();
  for (let at = 0; at < bytes.length && planes.size < size; at++) if (bytes[at]) planes.add(at % size);
  return planes.size > 0 ? [...planes].sort() : [0];
}

export function toPlanes(array: NumberArray, planes: readonly number[]): Uint8Array {
  const [bytes, size, { length }] = [bytesOf(array), array.byteLength / array.length, array];
  const stored = new Uint8Array(planes.length * length);
  for (const [at, plane] of planes.entries())
    for (let element = 0; element < length; element++) stored[at * length + element] = bytes[element * size + plane];
  return stored;
}

export function fromPlanes(stored: Uint8Array, planes: readonly number[], into: NumberArray): void {
  const [bytes, size, { length }] = [bytesOf(into), into.byteLength / into.length, into];
  for (const [at, plane] of planes.entries())
    for (let element = 0; element < length; element++) bytes[element * size + plane] = stored[at * length + element];
}
