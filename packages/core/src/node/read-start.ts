import { createReadStream } from "node:fs";

/** A file's first bytes. `stream/consumers` would detach a buffer, after which V8 slows every typed-array loop. */
export async function readStart(path: string, length: number): Promise<Buffer> {
  return Buffer.concat(await createReadStream(path, { end: length - 1 }).toArray());
}
