import { setImmediate as nextTurn } from "node:timers/promises";

const SLICE_MS = 10;

/** Awaited between the steps of a long job, it lets requests in. Under load a turn is long, so not after every step. */
export type Pause = () => Promise<void>;

export function pacer(signal: AbortSignal): Pause {
  let resumed = performance.now();
  return async () => {
    if (performance.now() - resumed < SLICE_MS) return;
    await nextTurn();
    signal.throwIfAborted();
    resumed = performance.now();
  };
}
