import type { FeatureMatrix } from "../data/features.ts";

/** For an item with no events: the share of attributes that it has in common with each of the first `count` (Jaccard). */
export function sharedAttributes({ starts, members }: FeatureMatrix, count: number, item: number): Float32Array {
  const own = new Set(members.subarray(starts[item], starts[item + 1]));
  return new Float32Array(count).map((_, other) => {
    const theirs = members.subarray(starts[other], starts[other + 1]);
    const shared = theirs.reduce((total, feature) => total + +own.has(feature), 0);
    return shared / (own.size + theirs.length - shared) || 0;
  });
}
