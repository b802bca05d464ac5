import { startsOf } from "@matinee/core";
import type { Arena, Struct } from "../runtime/arena.ts";
import { SEEN_ALLOWED, SEEN_EXCLUDED, SEEN_ONLY } from "../runtime/kernels.generated.ts";
import type { Query } from "./query.ts";

export interface Entry {
  readonly item: number;
  readonly score: number;
}

/** What a kernel is told about the lists that it is to make. */
export interface ListRequest {
  readonly count: number;
  readonly seen: "exclude" | "allow" | "only";
  /** Unix seconds, or NaN. */
  readonly time: number;
  /** In the arena. Infinity for each item that may not be listed. */
  readonly penalties: Float32Array;
  /** Whether there is any such item. */
  readonly restricted: boolean;
}

const SEEN_RULES = { exclude: SEEN_EXCLUDED, allow: SEEN_ALLOWED, only: SEEN_ONLY } as const;
const USERS_PER_TASK = 8;

export function allocateBatch(arena: Arena, queries: readonly Query[], request: ListRequest): Struct<"ListBatch"> {
  const itemCount = request.penalties.length;
  const count = Math.min(request.count, itemCount);
  const met = queries.map((query) => query.seen());
  const seenStarts = arena.copy(startsOf(met.map(({ length }) => length)));
  const seen = arena.ints(seenStarts[queries.length]);
  met.forEach((items, user) => {
    let end = seenStarts[user];
    // Items that only the catalogue has are no business of a kernel.
    for (let at = 0; at < items.length; at++) if (items[at] < itemCount) seen[end++] = items[at];
    seenStarts[user + 1] = end;
  });
  return arena.struct("ListBatch", {
    users: queries.length,
    usersPerTask: USERS_PER_TASK,
    itemCount,
    seenStarts,
    seen,
    seenRule: SEEN_RULES[request.seen],
    penalties: request.penalties,
    count,
    sizes: arena.ints(queries.length),
    items: arena.ints(queries.length * count),
    scores: arena.floats(queries.length * count),
  });
}

export function tasksIn({ users, usersPerTask }: Struct<"ListBatch">): number {
  return Math.ceil(users / usersPerTask);
}

export function listsIn({ count, sizes, items, scores }: Struct<"ListBatch">): Entry[][] {
  return Array.from(sizes, (size, user) => {
    const entries: Entry[] = [];
    for (let at = user * count; entries.length < size; at++) entries.push({ item: items[at], score: scores[at] });
    return entries;
  });
}
