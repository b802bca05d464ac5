import type { Model } from "@matinee/models";
import { freeOldModels } from "./memory.ts";
import { findOverlap } from "./overlap.ts";
import { type Pause, pacer } from "./pace.ts";
import type { Coverage, Store } from "./store.ts";
import { applyWrites } from "./writes.ts";

interface Replay {
  readonly store: Store;
  readonly signal: AbortSignal;
  /** The caller adds whoever is deleted while the replay runs. */
  readonly justDeleted: string[];
  /** Called in the very turn in which no write is left, so that none falls between the old model and this one. */
  takeOver(): void;
}

/** Gives a model the writes that its file lacks, a few at a time, while more arrive. */
export async function replay(
  { model, digest }: { model: Model; digest: string },
  { store, signal, justDeleted, takeOver }: Replay,
): Promise<void> {
  const pause = pacer(signal);
  let last = store.lastPosition;
  const known = store.coverageOf(digest);
  // Deletions go first. Any event of such a user that is still stored came after they returned.
  await forgetAll(model, store.deletionsAfter(known?.through ?? 0), store, pause);
  const { through, also } = known ?? (await noteCoverage(model, digest, store, last, pause));
  const held = new Set(also);
  for (let applied = through; ; await pause()) {
    if (justDeleted.length > 0) model.forget(justDeleted.splice(0));
    // More than has arrived since the last step, so that it gains on any rate of writes.
    const goal = applied + store.lastPosition - last;
    last = store.lastPosition;
    while (applied <= goal) {
      const page = store.writesAfter(applied);
      const lacking = page.filter(({ position }) => !held.has(position));
      applyWrites(model, lacking);
      applied = page.at(-1)?.position ?? last;
      if (applied === last) return takeOver();
    }
  }
}

async function noteCoverage(model: Model, digest: string, store: Store, last: number, pause: Pause): Promise<Coverage> {
  const coverage = { through: 0, also: await findOverlap(model, store, last, pause) };
  try {
    store.setCoverage(digest, coverage);
  } catch {
    // A full disk need not stop reads: the next load finds the overlap again.
  }
  return coverage;
}

async function forgetAll(model: Model, hashes: Set<string>, store: Store, pause: Pause): Promise<void> {
  if (hashes.size === 0) return;
  // `userIds` leaves out those who have attributes and no events.
  const users = new Set([...model.userIds, ...(model.recipe().data.userInfo?.keys() ?? [])]);
  const deleted: string[] = [];
  for (const user of users) {
    if (hashes.has(store.hash(user))) deleted.push(user);
    await pause();
  }
  if (deleted.length === 0) return;
  model.forget(deleted);
  freeOldModels();
}
