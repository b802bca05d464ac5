import { describeItems, type ItemInfo, type Positions } from "@matinee/core";
import { fieldAt } from "./values.ts";

const ROLES = ["item", "title", "genres", "year"] as const;

/** Whether a table of events is its own catalogue. */
export function describesItems({ title, genres }: Positions): boolean {
  return title !== undefined || genres !== undefined;
}

/** What one event's row says about its item. */
export function descriptionIn(record: readonly string[], positions: Positions): string[] {
  return ROLES.map((role) => fieldAt(record, positions[role]));
}

/** The first description of an item stands. */
export function catalogueOf(descriptions: readonly string[][]): Map<string, ItemInfo> {
  return describeItems({ header: ROLES, rows: descriptions.toReversed(), key: 0 });
}
