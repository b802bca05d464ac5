/** The fitted items that stand in for one that came later, the most alike first. The weights add up to 1. */
export interface Anchors {
  readonly items: readonly number[];
  readonly weights: readonly number[];
}

/** What updates have said about items since the fit. Rows from `fitted` on are those of later items. */
export interface ItemNews {
  /** Rises with every change. */
  readonly version: number;
  readonly fitted: number;
  readonly count: number;
  /** The events in order of arrival. `nth` counts the user's events of that item, from 1. */
  readonly events: Readonly<Record<"items" | "ratings" | "times" | "nth", readonly number[]>>;
  anchorsOf(item: number): Anchors;
  /** How much likelier its new users make an item than the fit, or than its anchors, would say. */
  growthOf(item: number): number;
}

/** In a history, a new item stands for so many of its anchors. */
export const LEADING_ANCHORS = 4;

/** The weighted mean of a value over an item's anchors. */
export function meanOver({ items, weights }: Anchors, valueAt: (item: number) => number): number {
  let mean = 0;
  for (let at = 0; at < items.length; at++) mean += weights[at] * valueAt(items[at]);
  return mean;
}

/** Rows for so many items, with as many to spare as have come since the fit, so that room is seldom made again. */
export function roomFor({ count, fitted }: Pick<ItemNews, "count" | "fitted">): number {
  return count + Math.max(256, count - fitted);
}
