import type { Dataset } from "./dataset.ts";
import { groupRows } from "./groups.ts";
import { selectRows } from "./subset.ts";

/** Keeps the latest row of each pair: the last in order where times are equal or missing. */
export function latestOfEachPair<Data extends Dataset>(data: Data): Data {
  if (data.distinct) return data;
  if (isPlainlyDistinct(data)) return { ...data, distinct: true };
  const { items, times } = data;
  const { starts, rows } = groupRows(data.users, data.userIds.length);
  const standing = new Int32Array(data.itemIds.length).fill(-1);
  const superseded = new Uint8Array(rows.length);
  let dropped = 0;
  for (let user = 0; user < data.userIds.length; user++) {
    const start = starts[user];
    const end = starts[user + 1];
    for (let at = start; at < end; at++) {
      const item = items[rows[at]];
      const rival = standing[item];
      standing[item] = at;
      if (rival < start) continue;
      const rivalIsLater = times !== undefined && times[rows[rival]] > times[rows[at]];
      if (rivalIsLater) standing[item] = rival;
      superseded[rows[rivalIsLater ? at : rival]] = 1;
      dropped++;
    }
  }
  return { ...(dropped === 0 ? data : selectRows(data, superseded, 0)), distinct: true };
}

/** Most files list one user after another, and then one pass shows that no pair repeats. */
function isPlainlyDistinct({ users, items, itemIds }: Dataset): boolean {
  const lastUser = new Int32Array(itemIds.length).fill(-1);
  for (let row = 0; row < users.length; row++) {
    if (lastUser[items[row]] >= users[row]) return false;
    lastUser[items[row]] = users[row];
  }
  return true;
}
