import { countKeys, type Dataset, latestOfEachPair, locateIds } from "@matinee/core";

/**
 * Each training item's self-information (Zhou et al. 2010): -log2 of the share of users who met it. Any other item
 * counts as met by one.
 */
export function noveltyOfItems(train: Dataset): (item?: number) => number {
  const pairs = latestOfEachPair(train);
  const users = countKeys(pairs.items, pairs.itemIds.length);
  const most = Math.log2(train.userIds.length);
  const bits = Float64Array.from(locateIds(train.itemIds, pairs.itemIds), (at) => most - Math.log2(users[at] || 1));
  return (item = bits.length) => (item < bits.length ? bits[item] : most);
}
