// Checksums catch accidents, but not a file that another program wrote wrongly. Kernels trust every size and index,
// so each is checked on loading. A check that throws counts as failed.

import type { Corpus } from "../corpus.ts";

export function isSoundCorpus({ userIds, itemIds, itemCounts, catalogue = [], scale, history }: Corpus): boolean {
  const { starts, items, codes, levels } = history;
  const isText = (value: unknown): boolean => typeof value === "string";
  return (
    userIds.every(isText) &&
    itemIds.every(isText) &&
    catalogue.every((info) => info === undefined || (isText(info.title ?? "") && info.genres.every(isText))) &&
    areFinite(scale.min, scale.max, scale.mean, scale.unit) &&
    holds(Int32Array, itemIds.length, itemCounts) &&
    areStarts(starts, userIds.length, items.length) &&
    codes.length === items.length &&
    pointInto(items, itemIds.length) &&
    pointInto(codes, levels.length)
  );
}

/** Whether each array is of this type and length. */
export function holds(type: new () => ArrayLike<number>, length: number, ...arrays: unknown[]): boolean {
  return arrays.every((array) => array instanceof type && array.length === length);
}

export function areFinite(...values: readonly number[]): boolean {
  return values.every(Number.isFinite);
}

export function isCount(value: number, most = 2 ** 31 - 1): boolean {
  return Number.isInteger(value) && value >= 1 && value <= most;
}

/** Whether `starts` cuts so many entries into so many rows. */
export function areStarts(starts: Int32Array, rows: number, entries: number): boolean {
  return (
    holds(Int32Array, rows + 1, starts) &&
    starts.every((start, row) => start >= (starts[row - 1] ?? 0)) &&
    starts[rows] === entries
  );
}

export function pointInto(indices: ArrayLike<number>, length: number, first = 0, stride = 1): boolean {
  for (let at = first; at < indices.length; at += stride) if (indices[at] >>> 0 >= length) return false;
  return true;
}
