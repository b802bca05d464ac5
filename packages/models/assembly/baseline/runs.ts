import { Doubles, Ints } from "../simd/arrays";

/** Ratings in their original order, which comes in runs of one user each. */
@unmanaged
export class RatingRuns {
  count: i32;
  starts: Ints;
  /** One for each run. */
  users: Ints;
  /** One for each rating. */
  items: Ints;
  userValues: Doubles;
  itemValues: Doubles;
}

/** Adds to each user's value those of the items that they rated. */
export function addItemsToUsers(runs: RatingRuns): void {
  const items = runs.items;
  const values = runs.itemValues;
  for (let run = 0; run < runs.count; run++) {
    const end = runs.starts[run + 1];
    let row = runs.starts[run];
    let sum: f64 = 0;
    for (; row + 3 < end; row += 4) {
      const four = items.from(row);
      sum += values[four[0]] + values[four[1]] + (values[four[2]] + values[four[3]]);
    }
    for (; row < end; row++) sum += values[items[row]];
    runs.userValues[runs.users[run]] += sum;
  }
}

/** Adds to each item's value those of the users who rated it. */
export function addUsersToItems(runs: RatingRuns): void {
  const items = runs.items;
  const sums = runs.itemValues;
  for (let run = 0; run < runs.count; run++) {
    const value = runs.userValues[runs.users[run]];
    for (let row = runs.starts[run], end = runs.starts[run + 1]; row < end; row++) {
      const item = items[row];
      sums[item] += value;
    }
  }
}
