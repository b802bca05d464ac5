import type { Dataset } from "@matinee/core";
import { Arena, type Struct } from "../runtime/arena.ts";
import type { Side } from "./side.ts";

/** Adds values up across the ratings, from one side to the other. Fitting biases does little else. */
export class PartnerSums {
  private readonly arena: Arena;
  private readonly runs: Struct<"RatingRuns">;

  /** `starts` are those of the runs of one user each. */
  constructor({ users, items, userIds, itemIds }: Dataset, starts: Int32Array) {
    const arena = new Arena(4 * items.length + 8 * (starts.length + userIds.length + itemIds.length));
    this.arena = arena;
    this.runs = arena.struct("RatingRuns", {
      count: starts.length - 1,
      starts: arena.copy(starts),
      users: arena.copy(starts.subarray(0, -1).map((row) => users[row])),
      items: arena.copy(items),
      userValues: arena.allocate(Float64Array, userIds.length),
      itemValues: arena.allocate(Float64Array, itemIds.length),
    });
  }

  /** For each user, the sum of their items' values; or the reverse. The next call overwrites the result. */
  of(side: Side, partnerValues: Float64Array): Float64Array {
    const { userValues, itemValues } = this.runs;
    const { addItemsToUsers, addUsersToItems } = this.arena.kernels;
    const [sums, values, add] =
      side === "user" ? [userValues, itemValues, addItemsToUsers] : [itemValues, userValues, addUsersToItems];
    values.set(partnerValues);
    sums.fill(0);
    add(this.runs);
    return sums;
  }
}
