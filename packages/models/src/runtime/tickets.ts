// Threads share out a job's tasks through these words. The counters only ever rise, and a job's description stays put
// until all its tasks are done, so a worker may join at any moment without a lock.
export const ISSUED = 0;
const CLAIMED = 1;
export const DONE = 2;
export const FIRST_TICKET = 3;
export const KERNEL = 4;
export const JOB = 5;
/** Set by a worker whose kernel trapped. */
export const FAILED = 6;
export const BOARD_WORDS = 7;

export type TaskKernel = (job: number, task: number, thread: number) => void;

/** Claims and runs one task. Returns false if none was left. `kernels` are the module's exports, in order. */
export function runNextTask(board: Int32Array, kernels: readonly TaskKernel[], thread: number): boolean {
  const ticket = Atomics.load(board, CLAIMED);
  if (ticket === Atomics.load(board, ISSUED)) return false;
  if (Atomics.compareExchange(board, CLAIMED, ticket, ticket + 1) !== ticket) return true;
  kernels[board[KERNEL]](board[JOB], ticket - board[FIRST_TICKET], thread);
  if (Atomics.add(board, DONE, 1) + 1 === Atomics.load(board, ISSUED)) Atomics.notify(board, DONE);
  return true;
}

const SPINS = 20_000;

/** Waits for a word to leave `value`. It spins first, because waking a thread costs more than most waits. */
export function awaitChange(board: Int32Array, word: number, value: number, milliseconds: number): void {
  for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(board, word) !== value) return;
  Atomics.wait(board, word, value, milliseconds);
}
