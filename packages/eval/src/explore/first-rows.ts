import type { Dataset } from "@matinee/core";
import type { Exploration } from "./schema.ts";

const FIRST_ROWS = 6;

/** What ratings and events have in common. */
export function firstRows(data: Dataset): Omit<Exploration["firstRows"][number], "rating">[] {
  return Array.from(data.users.subarray(0, FIRST_ROWS), (user, row) => {
    const item = data.itemIds[data.items[row]];
    const info = data.catalogue?.get(item);
    const time = data.times?.[row];
    return {
      user: data.userIds[user],
      item,
      time: Number.isFinite(time) ? time : undefined,
      title: info?.title,
      genres: info && [...info.genres],
    };
  });
}
