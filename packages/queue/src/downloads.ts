import { totalmem } from "node:os";
import { MatineeError } from "@matinee/core";
import type { Job } from "./jobs.ts";
import { chunkName, type RunStore } from "./run-store.ts";
import { decode, fingerprintOf } from "./wire.ts";

/** Of the machine's memory. The latest data stays whatever its size. */
const MOST_HELD = 1 / 8;

interface Download {
  readonly value: unknown;
  readonly bytes: number;
}

/** The data that a worker has fetched, by its fingerprint. */
export class Downloads {
  /** The latest last. */
  private readonly held = new Map<string, Download>();

  async get(store: RunStore, data: Job["data"], onFetch: (bytes: number) => void): Promise<unknown> {
    const entry = this.held.get(data.fingerprint) ?? (await download(store, data));
    if (!this.held.delete(data.fingerprint)) onFetch(entry.bytes);
    let bytes = entry.bytes;
    for (const [fingerprint, older] of [...this.held].reverse()) {
      bytes += older.bytes;
      if (bytes > MOST_HELD * totalmem()) this.held.delete(fingerprint);
    }
    this.held.set(data.fingerprint, entry);
    return entry.value;
  }

  clear(): void {
    this.held.clear();
  }
}

async function download(store: RunStore, { fingerprint, chunks: count }: Job["data"]): Promise<Download> {
  const chunks: Buffer[] = [];
  while (chunks.length < count) {
    const chunk = await store.get(chunkName(fingerprint, chunks.length));
    if (!chunk) break;
    chunks.push(chunk);
  }
  if (fingerprintOf(chunks) !== fingerprint)
    throw new MatineeError(
      "WORKER_FAILED",
      "The data that reached a worker is not what was sent. Run the command again.",
    );
  return { value: decode(chunks), bytes: chunks.reduce((total, { length }) => total + length, 0) };
}
