import type { Dataset, ItemInfo } from "@matinee/core";
import * as v from "valibot";
import { doubles, floats, haveLength, ints, pointInto, real, texts } from "../maths/soundness.ts";
import { decodeTexts, encodeTexts } from "./encodings.ts";

interface StoredUpdates extends Required<Pick<Dataset, "users" | "items" | "ratings" | "times" | "weights">> {
  readonly userIds: Uint8Array[];
  readonly itemIds: Uint8Array[];
  /** Each text is the JSON of an id and what is known of it. */
  readonly catalogue: Uint8Array[];
}

const words = v.array(v.string());
const entry: v.GenericSchema<unknown, [string, ItemInfo]> = v.tuple([
  v.string(),
  v.object({
    title: v.optional(v.string()),
    year: v.optional(real),
    genres: words,
    tags: v.optional(words),
    imdbId: v.optional(real),
  }),
]);

export const storedUpdates: v.GenericSchema<unknown, StoredUpdates> = v.object({
  ...{ users: ints, items: ints, ratings: floats, times: doubles, weights: floats },
  ...{ userIds: texts, itemIds: texts, catalogue: texts },
});

export function storeUpdates(log: Dataset): object {
  const catalogue = encodeTexts(Array.from(log.catalogue ?? [], (pair) => JSON.stringify(pair)));
  return { ...log, userIds: encodeTexts(log.userIds), itemIds: encodeTexts(log.itemIds), catalogue };
}

export function restoreUpdates(stored: StoredUpdates): Dataset {
  const { users, items, ratings, times, weights } = stored;
  const [userIds, itemIds] = [decodeTexts(stored.userIds), decodeTexts(stored.itemIds)];
  const isSound =
    haveLength(users.length, items, ratings, times, weights) &&
    pointInto(users, userIds.length) &&
    pointInto(items, itemIds.length);
  if (!isSound) throw new Error("its updates are unsound");
  const catalogue = new Map(decodeTexts(stored.catalogue).map((text) => v.parse(entry, JSON.parse(text))));
  return { ...stored, userIds, itemIds, catalogue };
}
