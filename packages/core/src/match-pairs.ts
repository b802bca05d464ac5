import type { Pairs } from "./dataset.ts";
import { groupRows } from "./groups.ts";
import { locateIds } from "./ids.ts";

/** For each row of `pairs`, the last row of `table` with the same user and item, or -1. */
export function matchPairs(pairs: Pairs, table: Pairs): Int32Array {
  const userAt = locateIds(pairs.userIds, table.userIds);
  const itemAt = locateIds(pairs.itemIds, table.itemIds);
  const asked = groupRows(pairs.users, userAt.length);
  const known = groupRows(table.users, table.userIds.length);
  const rowOfItem = new Int32Array(table.itemIds.length).fill(-1);
  const matches = new Int32Array(pairs.users.length).fill(-1);
  userAt.forEach((user, asker) => {
    if (user < 0) return;
    const own = known.rows.subarray(known.starts[user], known.starts[user + 1]);
    for (const row of own) rowOfItem[table.items[row]] = row;
    for (const row of asked.rows.subarray(asked.starts[asker], asked.starts[asker + 1])) {
      const item = itemAt[pairs.items[row]];
      if (item >= 0) matches[row] = rowOfItem[item];
    }
    for (const row of own) rowOfItem[table.items[row]] = -1;
  });
  return matches;
}
