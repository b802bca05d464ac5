import type { Model } from "@matinee/models";
import type { Pause } from "./pace.ts";
import type { Store } from "./store.ts";

interface Sighting {
  readonly position: number;
  readonly second: number;
  readonly rating?: number;
}

const ROWS_PER_STEP = 200_000;

/** Which events, up to the position `last`, a model fitted elsewhere holds already, going by user, item and second. */
export async function findOverlap(model: Model, store: Store, last: number, pause: Pause): Promise<number[]> {
  const stored = await eventsByPair(store, last, pause);
  if (stored.size === 0) return [];
  const { users, items, times, ratings, userIds, itemIds } = model.recipe().data;
  if (!times) return [];
  const byUser = userIds.map((id) => stored.get(id));
  const found = new Set<number>();
  for (let start = 0; start < users.length; start += ROWS_PER_STEP) {
    for (let row = start; row < Math.min(users.length, start + ROWS_PER_STEP); row++) {
      const events = byUser[users[row]]?.get(itemIds[items[row]]);
      if (!events) continue;
      const time = Math.floor(times[row]);
      if (model.feedback === "events") {
        const same = events.find(({ second, position }) => second === time && !found.has(position));
        if (same) found.add(same.position);
      } else {
        // A rating stands for the pair's earlier ones too.
        const isLatest = Math.fround(events[events.length - 1].rating ?? Number.NaN) === ratings?.[row];
        for (const { second, position } of events)
          if (second < time || (second === time && isLatest)) found.add(position);
      }
    }
    await pause();
  }
  return [...found];
}

async function eventsByPair(store: Store, last: number, pause: Pause): Promise<Map<string, Map<string, Sighting[]>>> {
  const byUser = new Map<string, Map<string, Sighting[]>>();
  for (let read = 0; read < last; await pause()) {
    const page = store.writesAfter(read);
    for (const { kind, body, position } of page) {
      if (kind !== "event" || position > last) continue;
      const byItem = byUser.get(body.user) ?? new Map<string, Sighting[]>();
      const events = byItem.get(body.item) ?? [];
      events.push({ position, second: Math.floor(body.time), rating: body.rating });
      byUser.set(body.user, byItem.set(body.item, events));
    }
    read = page.at(-1)?.position ?? last;
  }
  return byUser;
}
