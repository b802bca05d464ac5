/** An item is half trusted once this share of the users has rated it, or `FEWEST_TRUSTED`. */
const TRUSTED_SHARE = 0.002;
const FEWEST_TRUSTED = 5;

/**
 * For each item, from 1 when nobody has rated it down towards 0: how much of its predicted rating could be luck. A list
 * from any rating predictor is ordered by
 *
 *     prediction - caution * the ratings' standard deviation * handicap
 */
export function handicapsOf(itemCounts: ArrayLike<number>, userCount: number): Float32Array {
  const trusted = Math.max(FEWEST_TRUSTED, TRUSTED_SHARE * userCount);
  const handicaps = new Float32Array(itemCounts.length);
  for (let item = 0; item < handicaps.length; item++)
    handicaps[item] = Math.sqrt(trusted / (trusted + itemCounts[item]));
  return handicaps;
}
