import { countKeys, type Dataset, locateIds } from "@matinee/core";
import type { Band, ByPopularity } from "../results/scores.ts";
import { FEWEST_USERS } from "./bootstrap.ts";
import type { Errors } from "./errors.ts";

/** Training ratings fall in classes of 0, 1, 2 to 3, 4 to 7, and so on. */
const CLASSES = 32;

/** Where each held-out user and item stands in the training set's tables, or -1. */
export interface Located {
  readonly userAt: Int32Array;
  readonly itemAt: Int32Array;
}

export function locate(train: Dataset, heldOut: Dataset): Located {
  return { userAt: locateIds(heldOut.userIds, train.userIds), itemAt: locateIds(heldOut.itemIds, train.itemIds) };
}

/** How many held-out rows have a user or an item that the training set lacks. */
export function countUnknown(
  train: Dataset,
  heldOut: Dataset,
  { userAt, itemAt }: Located = locate(train, heldOut),
): number {
  let unknown = 0;
  for (let row = 0; row < heldOut.users.length; row++) {
    if (userAt[heldOut.users[row]] < 0 || itemAt[heldOut.items[row]] < 0) unknown++;
  }
  return unknown;
}

/** Returns a function that breaks a model's errors down by how much the training set knew of the user and the item. */
export function popularityBreakdown(
  train: Dataset,
  heldOut: Dataset,
  { userAt, itemAt }: Located = locate(train, heldOut),
): (errors: Errors) => ByPopularity {
  const user = banding(countKeys(train.users, train.userIds.length), userAt, heldOut.users);
  const item = banding(countKeys(train.items, train.itemIds.length), itemAt, heldOut.items);
  return ({ byUser, byItem }) => ({ user: user(byUser), item: item(byItem) });
}

function banding(
  trainCounts: Int32Array,
  positions: Int32Array,
  heldKeys: Int32Array,
): (squares: Float64Array) => Band[] {
  const classOf = positions.map((at) => 32 - Math.clz32(at < 0 ? 0 : trainCounts[at]));
  const members = countKeys(classOf, CLASSES);
  const rows = countKeys(heldKeys, positions.length);
  const spans = spansOf(members);
  return (squares) =>
    spans.map(({ first, last }) => {
      const band = { from: Math.floor(2 ** (first - 1)), to: 2 ** last - 1, count: 0, members: 0 };
      let total = 0;
      for (let at = 0; at < classOf.length; at++) {
        if (classOf[at] < first || classOf[at] > last) continue;
        band.count += rows[at];
        band.members++;
        total += squares[at];
      }
      return { ...band, rmse: Math.sqrt(total / band.count) };
    });
}

/** Joins neighbouring classes until each band has enough members. The unknown are a band of their own, or none. */
function spansOf(members: Int32Array): { first: number; last: number }[] {
  const spans: { first: number; last: number }[] = [];
  let first = 0;
  let gathered = 0;
  for (let last = 1; last < CLASSES; last++) {
    if (members[last] === 0) continue;
    if (gathered === 0) first = last;
    gathered += members[last];
    if (gathered < FEWEST_USERS) continue;
    spans.push({ first, last });
    gathered = 0;
  }
  // What is left at the top joins the band below it.
  if (spans.length > 0) spans[spans.length - 1].last = members.findLastIndex((count) => count > 0);
  return members[0] >= FEWEST_USERS ? [{ first: 0, last: 0 }, ...spans] : spans;
}
