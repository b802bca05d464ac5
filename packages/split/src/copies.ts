import { type Dataset, feedbackOf, groupRows, locateIds } from "@matinee/core";

/**
 * How many held-out rows have a training row of the same pair that nothing tells them apart from. A rating differs by
 * its value or a later time; an earlier one may only be the same time cut to its day. An event differs by any other time.
 */
export function countCopies(train: Dataset, heldOut: Dataset): number {
  const [trained, held] = feedbackOf(train) === "ratings" ? [train.ratings, heldOut.ratings] : [];
  const isCopy = (row: number, of: number): boolean => {
    const delay = (heldOut.times?.[row] ?? Number.NaN) - (train.times?.[of] ?? Number.NaN);
    return trained && held ? held[row] === trained[of] && !(delay >= 1) : !(Math.abs(delay) > 0);
  };
  const userAt = locateIds(heldOut.userIds, train.userIds);
  const itemAt = locateIds(heldOut.itemIds, train.itemIds);
  const trainRows = groupRows(train.users, train.userIds.length);
  const heldRows = groupRows(heldOut.users, heldOut.userIds.length);
  // One user's training rows of each item form a chain, from `lastRowOf` back through `rowBefore`.
  const lastRowOf = new Int32Array(train.itemIds.length).fill(-1);
  const rowBefore = new Int32Array(train.users.length);
  let copies = 0;
  userAt.forEach((user, heldUser) => {
    if (user < 0) return;
    const own = trainRows.rows.subarray(trainRows.starts[user], trainRows.starts[user + 1]);
    for (const row of own) {
      rowBefore[row] = lastRowOf[train.items[row]];
      lastRowOf[train.items[row]] = row;
    }
    for (const row of heldRows.rows.subarray(heldRows.starts[heldUser], heldRows.starts[heldUser + 1])) {
      const item = itemAt[heldOut.items[row]];
      let of = item < 0 ? -1 : lastRowOf[item];
      while (of >= 0 && !isCopy(row, of)) of = rowBefore[of];
      if (of >= 0) copies++;
    }
    for (const row of own) lastRowOf[train.items[row]] = -1;
  });
  return copies;
}
