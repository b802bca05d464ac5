import type { Dataset } from "./dataset.ts";
import { MatineeError } from "./errors.ts";
import { excerpt } from "./excerpt.ts";
import { countKeys, type Groups, groupRows } from "./groups.ts";
import { locateIds } from "./ids.ts";
import { latestOfEachPair } from "./latest.ts";
import { selectRows } from "./subset.ts";

/** The largest part of the data in which each user has `minCount` distinct items, and each item as many users. */
export function kCore<Data extends Dataset>(data: Data, minCount: number): Data {
  if (!Number.isInteger(minCount) || minCount < 1) {
    throw new MatineeError("BAD_OPTION", `minCount must be a whole number from 1, not ${excerpt(minCount)}.`);
  }
  const pairs = latestOfEachPair(data);
  const sides = [sideOf(pairs.users, pairs.userIds, pairs.items), sideOf(pairs.items, pairs.itemIds, pairs.users)];
  const leaving = sides.map(({ counts }) => [...counts.keys()].filter((key) => counts[key] < minCount));
  for (let side = 0; leaving.some(({ length }) => length > 0); side = 1 - side) {
    const { starts, rows, partners } = sides[side];
    const { counts } = sides[1 - side];
    for (const key of leaving[side].splice(0)) {
      for (let at = starts[key]; at < starts[key + 1]; at++) {
        const partner = partners[rows[at]];
        if (counts[partner]-- === minCount) leaving[1 - side].push(partner);
      }
    }
  }
  const [users, items] = [data.userIds, data.itemIds].map((ids, side) =>
    locateIds(ids, sides[side].ids).map((at) => +(sides[side].counts[at] >= minCount)),
  );
  const kept = new Uint8Array(data.users.length).map((_, row) => users[data.users[row]] & items[data.items[row]]);
  if (kept.includes(1)) return selectRows(data, kept, 1);
  throw new MatineeError("BAD_DATA", `No rows are left at a minimum count of ${minCount}. Lower --min-count.`);
}

interface Side extends Groups {
  readonly ids: readonly string[];
  readonly counts: Int32Array;
  readonly partners: Int32Array;
}

function sideOf(keys: Int32Array, ids: readonly string[], partners: Int32Array): Side {
  return { ...groupRows(keys, ids.length), ids, counts: countKeys(keys, ids.length), partners };
}
