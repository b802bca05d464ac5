import type { Dataset } from "./dataset.ts";
import { MatineeError } from "./errors.ts";
import { type Id, intern } from "./ids.ts";
import { latestOfEachPair } from "./latest.ts";

/** A `Date`, or Unix seconds. */
export type Time = Date | number;

export interface Rating {
  readonly user: Id;
  readonly item: Id;
  readonly rating: number;
  readonly time?: Time;
}

/** Unix seconds, or NaN for no time. */
export function secondsOf(time: Time | undefined | null): number {
  if (time === undefined || time === null) return Number.NaN;
  const seconds = time instanceof Date ? time.getTime() / 1000 : time;
  if (Number.isFinite(seconds)) return seconds;
  throw new MatineeError("BAD_DATA", `A time must be a Date or Unix seconds, not ${JSON.stringify(time)}.`);
}

/** Builds a dataset from one object per rating. Where a pair repeats, its latest rating stands. */
export function toDataset(records: readonly Rating[]): Dataset {
  const userIndex = new Map<string, number>();
  const itemIndex = new Map<string, number>();
  const users = new Int32Array(records.length);
  const items = new Int32Array(records.length);
  const ratings = new Float32Array(records.length);
  const times = new Float64Array(records.length);
  records.forEach((record, row) => {
    if (!isId(record?.user) || !isId(record.item) || !isRating(record.rating)) {
      const found = `user ${record?.user}, item ${record?.item} and rating ${record?.rating}`;
      throw new MatineeError("BAD_DATA", `Rating ${row} needs a user, an item and a finite number, but has ${found}.`);
    }
    users[row] = intern(userIndex, String(record.user));
    items[row] = intern(itemIndex, String(record.item));
    ratings[row] = record.rating;
    times[row] = secondsOf(record.time);
  });
  const timed = times.some((time) => !Number.isNaN(time));
  const userIds = [...userIndex.keys()];
  return latestOfEachPair({ users, items, ratings, userIds, itemIds: [...itemIndex.keys()], ...(timed && { times }) });
}

function isId(id: unknown): boolean {
  return (typeof id === "string" && id !== "") || Number.isFinite(id);
}

export function isRating(rating: unknown): boolean {
  return typeof rating === "number" && Number.isFinite(Math.fround(rating));
}
