import { setImmediate as nextTurn } from "node:timers/promises";
import type { Model } from "@matinee/models";
import { freeOldModels } from "./memory.ts";
import { findOverlap } from "./overlap.ts";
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

const HASHES_PER_TURN = 1000;

/** Gives a model the writes that its file lacks, a few at a time, while more arrive. */
export async function replay(
  { model, digest }: { model: Model; digest: string },
  { store, signal, justDeleted, takeOver }: Replay,
): Promise<void> {
  let last = store.lastPosition;
  const known = store.coverageOf(digest);
  // Deletions go first. Any event of such a user that is still stored came after they returned.
  await forgetAll(model, store.deletionsAfter(known?.through ?? 0), store, signal);
  const { through, also } = known ?? (await noteCoverage(model, digest, store, last));
  const held = new Set(also);
  for (let applied = through; ; await nextTurn()) {
    signal.throwIfAborted();
    for (const user of justDeleted.splice(0)) model.forget(user);
    // More than has arrived since the last turn, so that it gains on any rate of writes.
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

async function noteCoverage(model: Model, digest: string, store: Store, last: number): Promise<Coverage> {
  const coverage = { through: 0, also: await findOverlap(model, store, last) };
  try {
    store.setCoverage(digest, coverage);
  } catch {
    // A full disk need not stop reads: the next load finds the overlap again.
  }
  return coverage;
}

async function forgetAll(model: Model, hashes: Set<string>, store: Store, signal: AbortSignal): Promise<void> {
  if (hashes.size === 0) return;
  // `userIds` leaves out those who have attributes and no events.
  const users = new Set([...model.userIds, ...(model.recipe().data.userInfo?.keys() ?? [])]);
  let count = 0;
  for (const user of users) {
    const isGone = hashes.has(store.hash(user)) && model.forget(user);
    if (isGone) freeOldModels();
    if (isGone || ++count % HASHES_PER_TURN === 0) await nextTurn(undefined, { signal });
  }
}
