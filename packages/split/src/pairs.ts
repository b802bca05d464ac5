import { type Dataset, feedbackOf, groupRows, latestOfEachPair } from "@matinee/core";

/** A dataset's pairs of user and item. The random splits draw these, so that no pair is on both sides. */
export interface DistinctPairs<Data extends Dataset> {
  /** The latest rating of each pair, or every event. */
  readonly data: Data;
  readonly count: number;
  /** The rating of each pair, where there are ratings. */
  readonly ratings?: Float32Array;
  /** From a mark for each pair to one for each row. */
  marksByRow(marks: Uint8Array): Uint8Array;
}

export function distinctPairs<Data extends Dataset>(source: Data): DistinctPairs<Data> {
  const data = feedbackOf(source) === "ratings" ? latestOfEachPair(source) : source;
  const { ratings } = data;
  if (data.distinct) return { data, count: data.users.length, ratings, marksByRow: (marks) => marks };
  const firstRowOf = firstRowOfPair(data);
  const pairOf = new Int32Array(firstRowOf.length);
  let count = 0;
  for (let row = 0; row < pairOf.length; row++)
    pairOf[row] = firstRowOf[row] === row ? count++ : pairOf[firstRowOf[row]];
  return {
    data,
    count,
    ratings: ratings?.filter((_, row) => firstRowOf[row] === row),
    marksByRow: (marks) => new Uint8Array(pairOf.length).map((_, row) => marks[pairOf[row]]),
  };
}

function firstRowOfPair({ users, items, userIds, itemIds }: Dataset): Int32Array {
  const latestFirst = new Int32Array(itemIds.length).fill(-1);
  const firstRowOf = new Int32Array(users.length);
  const { rows } = groupRows(users, userIds.length);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const first = latestFirst[items[row]];
    if (first < 0 || users[first] !== users[row]) latestFirst[items[row]] = row;
    firstRowOf[row] = latestFirst[items[row]];
  }
  return firstRowOf;
}
