import type { Totals } from "@matinee/core";
import type { Group } from "./schema.ts";

/** Pools the items' ratings under each of their keys. */
export function groupItems<Key>({ counts, sums }: Totals, keysOf: (item: number) => readonly Key[]): Map<Key, Group> {
  const pooled = new Map<Key, { count: number; sum: number }>();
  counts.forEach((count, item) => {
    for (const key of keysOf(item)) {
      const pool = pooled.get(key) ?? { count: 0, sum: 0 };
      pooled.set(key, { count: pool.count + count, sum: pool.sum + sums[item] });
    }
  });
  return new Map([...pooled].map(([key, { count, sum }]) => [key, { count, mean: sum / count }]));
}
