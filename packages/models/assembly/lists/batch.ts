import { Floats, Ints } from "../simd/arrays";

// What becomes of the items that a user has met.
export const SEEN_EXCLUDED = 0;
export const SEEN_ALLOWED = 1;
export const SEEN_ONLY = 2;

/** Lists for several users. */
@unmanaged
export class ListBatch {
  users: i32;
  usersPerTask: i32;
  itemCount: i32;
  /** The items that each user has met, as in a `Matrix`. */
  seenStarts: Ints;
  seen: Ints;
  seenRule: i32;
  /** What each item loses from its score: Infinity if it may not be listed. */
  penalties: Floats;
  /** Each user has `count` places, best first, of which `sizes[user]` are filled. */
  count: i32;
  sizes: Ints;
  items: Ints;
  scores: Floats;
}

/** Writes `mark` at each item that the user has met. */
export function markSeen(batch: ListBatch, user: i32, marks: Ints, mark: i32): void {
  for (let at = batch.seenStarts[user]; at < batch.seenStarts[user + 1]; at++) marks[batch.seen[at]] = mark;
}

export function admits(batch: ListBatch, isSeen: bool): bool {
  return batch.seenRule === SEEN_ALLOWED || isSeen === (batch.seenRule === SEEN_ONLY);
}
