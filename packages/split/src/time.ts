import { type Dataset, feedbackOf, firstAtLeast, groupRows, MatineeError } from "@matinee/core";
import { fractionOf, type HoldOutOptions, holdoutOf, shareOf } from "./holdout.ts";
import { divide, HELD_OUT, LEAST_FILLED, LEFT_OUT, type Split, TRAIN } from "./split.ts";

/**
 * Holds out everything after one cut-off, so that no model learns from the future. Rows with no time train. So do
 * those at the cut-off itself, unless it is a date that was given.
 */
export function timeSplit<Data extends Dataset>(data: Data, options: HoldOutOptions = {}): Split<Data> {
  const holdout = holdoutOf(options);
  const times = timesOf(data, "time");
  const marksWhere = (isLate: (time: number) => boolean): Uint8Array =>
    new Uint8Array(times.length).map((_, row) => (isLate(times[row]) ? HELD_OUT : TRAIN));
  if ("from" in holdout) {
    const marks = marksWhere((time) => time >= holdout.from);
    return divide(data, marks, { goal: "future", cutOff: holdout.from });
  }
  const known = times.filter((time) => !Number.isNaN(time)).sort();
  const [cutOff, meant] =
    "span" in holdout
      ? [known[known.length - 1] - holdout.span, 0]
      : [cutOffFor(known, shareOf(known.length, holdout.share)), shareOf(times.length, holdout.share)];
  const marks = marksWhere((time) => time > cutOff);
  return divide(data, marks, { goal: "future", cutOff, meant });
}

/** The time that about `wanted` of these follow. A tie trains, unless that leaves far too few and it is not far too many. */
function cutOffFor(ascending: Float64Array, wanted: number): number {
  const at = Math.max(0, ascending.length - 1 - wanted);
  const tieStart = firstAtLeast(ascending, ascending[at]);
  const following = ascending.length - 1 - ascending.lastIndexOf(ascending[at]);
  const withTie = ascending.length - tieStart;
  const holdsTie = following < LEAST_FILLED * wanted && LEAST_FILLED * withTie <= wanted && tieStart > 0;
  return ascending[holdsTie ? tieStart - 1 : at];
}

/**
 * Holds out each user's latest rows, rounding up but leaving at least one. Among equal times, later rows count as
 * later. Rows with no time train.
 */
export function lastSplit<Data extends Dataset>(data: Data, options: HoldOutOptions = {}): Split<Data> {
  const fraction = fractionOf(options);
  const marks = markLatest(data, timesOf(data, "last"), (rows) => shareOf(rows, fraction));
  return divide(data, marks, { goal: "future", meant: shareOf(marks.length, fraction) });
}

export interface NextOptions {
  /** How many to hold out in place of the last one, always leaving the first. */
  readonly rows?: number;
}

/**
 * Holds out each user's last row, unless it is their only one. Among equal times, and where the data has no times,
 * later rows count as later.
 */
export function nextSplit<Data extends Dataset>(data: Data, { rows = 1 }: NextOptions = {}): Split<Data> {
  if (!Number.isInteger(rows) || rows < 1) throw new MatineeError("BAD_OPTION", "rows must be a whole number from 1.");
  const marks = markLatest(data, data.times ?? new Float64Array(data.users.length), () => rows);
  return divide(data, marks, { goal: "next" });
}

/** Marks as many of each user's latest rows as `quota` says for their number of rows. */
function markLatest(data: Dataset, times: Float64Array, quota: (rows: number) => number): Uint8Array {
  const { users, items, userIds, itemIds } = data;
  const ratings = feedbackOf(data) === "ratings" ? data.ratings : undefined;
  const { starts, rows } = groupRows(users, userIds.length);
  const marks = new Uint8Array(times.length);
  const laterRowOf = new Int32Array(itemIds.length).fill(-1);
  for (let user = 0; user < userIds.length; user++) {
    const own = rows.subarray(starts[user], starts[user + 1]);
    const timed = own.filter((row) => !Number.isNaN(times[row])).sort((a, b) => times[b] - times[a] || b - a);
    // A rating that is written twice counts once, or one copy would train and the other be held out.
    for (const row of timed) {
      const later = laterRowOf[items[row]];
      laterRowOf[items[row]] = row;
      if (!ratings || later < 0 || users[later] !== user) continue;
      if (times[later] === times[row] && ratings[later] === ratings[row]) marks[row] = LEFT_OUT;
    }
    const latestFirst = timed.filter((row) => marks[row] !== LEFT_OUT);
    const kept = own.length - (timed.length - latestFirst.length);
    for (const row of latestFirst.subarray(0, Math.min(kept - 1, quota(kept)))) marks[row] = HELD_OUT;
  }
  return marks;
}

export function timesOf({ times }: Dataset, split: string): Float64Array {
  if (times) return times;
  throw new MatineeError("BAD_DATA", `The ${split} split needs times, and the data has none.`);
}
