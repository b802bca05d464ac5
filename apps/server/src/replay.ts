import { setImmediate as nextTurn } from "node:timers/promises";
import type { Model } from "@matinee/models";
import { freeOldModels } from "./memory.ts";
import { findOverlap } from "./overlap.ts";
import type { Store } from "./store.ts";
import { applyWrites } from "./writes.ts";

const HASHES_PER_TURN = 1000;

/**
 * Gives a model the writes that its file lacks, a few at a time, while more arrive. `takeOver` is called in the very
 * turn in which none is left, so that no write falls between the old model and this one.
 */
export async function replay(
  { model, digest }: { model: Model; digest: string },
  store: Store,
  signal: AbortSignal,
  takeOver: () => void,
): Promise<void> {
  let coverage = store.coverageOf(digest);
  let applied = coverage?.through ?? 0;
  let forgotten = applied;
  let held = new Set(coverage?.also);
  for (; ; await nextTurn()) {
    signal.throwIfAborted();
    // Deletions go first. Any event of such a user that is still stored came after they returned.
    const deleted = store.deletionsAfter(forgotten);
    if (deleted.size > 0) {
      forgotten = store.lastPosition;
      await forgetAll(model, (user) => deleted.has(store.hash(user)), signal);
    } else if (!coverage) {
      const last = store.lastPosition;
      coverage = { through: 0, also: (await findOverlap(model, store)).filter((position) => position <= last) };
      held = new Set(coverage.also);
      try {
        store.setCoverage(digest, coverage);
      } catch {
        // A full disk need not stop reads: the next load finds the overlap again.
      }
    } else {
      const page = store.writesAfter(applied);
      if (page.length === 0) return takeOver();
      applyWrites(
        model,
        page.filter(({ position }) => !held.has(position)),
      );
      applied = page[page.length - 1].position;
    }
  }
}

async function forgetAll(model: Model, isDeleted: (user: string) => boolean, signal: AbortSignal): Promise<void> {
  // `userIds` leaves out those who have attributes and no events.
  const users = new Set([...model.userIds, ...(model.recipe().data.userInfo?.keys() ?? [])]);
  let count = 0;
  for (const user of users) {
    const isGone = isDeleted(user) && model.forget(user);
    if (isGone) freeOldModels();
    if (isGone || ++count % HASHES_PER_TURN === 0) await nextTurn(undefined, { signal });
  }
}
