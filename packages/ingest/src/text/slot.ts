import { allocateRows, type Rows } from "../schema/rows.ts";
import type { Dialect } from "./dialect.ts";

/** A chunk's bytes, and room for its rows. */
export interface Slot {
  readonly bytes: Uint8Array;
  readonly rows: Rows;
}

/** "1,2\n" */
const SHORTEST_ROW = 4;

/**
 * Copies a chunk into shared memory, reusing that of a `spent` slot if it fits. Transferring buffers instead would
 * detach them, after which V8 slows every typed-array loop in the process by about a third.
 */
export function fillSlot(chunk: Buffer, dialect: Dialect, spent?: Slot): Slot {
  const fits = spent && spent.bytes.buffer.byteLength >= chunk.length;
  const memory = fits ? spent.bytes.buffer : new SharedArrayBuffer(2 * chunk.length);
  const rows = fits
    ? spent.rows
    : allocateRows(dialect, Math.ceil(memory.byteLength / SHORTEST_ROW), SharedArrayBuffer);
  // Unlike `set`, `fill` copies into shared memory at full speed.
  return { bytes: Buffer.from(memory, 0, chunk.length).fill(chunk), rows };
}
