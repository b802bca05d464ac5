import { feedbackOf, groupRows, MatineeError, sum } from "@matinee/core";
import type { Split } from "@matinee/split";
import type { ListPlan } from "./list-plan.ts";
import type { Located } from "./popularity.ts";

/** What each held-out user's list should hold. */
export interface Relevance {
  /** On ratings, the lowest that is relevant. */
  readonly relevantFrom?: number;
  /** The training set's items, then those that are only held out. */
  readonly itemIds: readonly string[];
  /** User u's distinct relevant items are `items[starts[u]]` up to `items[starts[u + 1]]`. */
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export function relevanceOf({ train, heldOut }: Split, { userAt, itemAt }: Located, plan: ListPlan): Relevance {
  const relevantFrom = thresholdOf({ train, heldOut }, plan);
  const ratings = relevantFrom === undefined ? undefined : heldOut.ratings;
  const lowest = Math.fround(relevantFrom ?? 0);
  const itemIds = [...train.itemIds];
  const indexOf = itemAt.map((at, item) => (at >= 0 ? at : itemIds.push(heldOut.itemIds[item]) - 1));
  const held = groupRows(heldOut.users, userAt.length);
  const met = plan.rule.repeats ? undefined : groupRows(train.users, train.userIds.length);
  const starts = new Int32Array(userAt.length + 1);
  const items = new Int32Array(heldOut.items.length);
  // The last user who met the item in training, or for whom it has been counted.
  const closedTo = new Int32Array(itemIds.length).fill(-1);
  let length = 0;
  for (let user = 0; user < userAt.length; user++) {
    const known = userAt[user];
    if (met && known >= 0) {
      for (let at = met.starts[known]; at < met.starts[known + 1]; at++) closedTo[train.items[met.rows[at]]] = user;
    }
    for (let at = held.starts[user]; at < held.starts[user + 1]; at++) {
      const row = held.rows[at];
      const item = indexOf[heldOut.items[row]];
      if (closedTo[item] === user || (ratings && ratings[row] < lowest)) continue;
      closedTo[item] = user;
      items[length++] = item;
    }
    starts[user + 1] = length;
  }
  return { relevantFrom, itemIds, starts, items };
}

function thresholdOf({ train, heldOut }: Split, { relevantFrom }: ListPlan): number | undefined {
  if (train.ratings && heldOut.ratings && feedbackOf(train) === "ratings") {
    return relevantFrom ?? Math.fround(sum(train.ratings) / train.ratings.length);
  }
  if (relevantFrom === undefined) return undefined;
  throw new MatineeError("BAD_OPTION", "--relevant-from is for ratings. Every held-out event is relevant.");
}
