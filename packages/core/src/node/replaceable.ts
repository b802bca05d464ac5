import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MatineeError } from "../errors.ts";
import { checkWritable } from "./atomic.ts";

/** Fails now if the file could not be written, or holds something that lacks this opening. `what` names what has it. */
export async function checkReplaceable(path: string, opening: Uint8Array, what: string): Promise<void> {
  await checkWritable(path);
  const isOurs = await buffer(createReadStream(path, { end: opening.length - 1 })).then(
    (start) => start.length === 0 || start.equals(opening),
    ({ code }: NodeJS.ErrnoException) => code === "ENOENT",
  );
  if (!isOurs)
    throw new MatineeError("WRITE_FAILED", `Will not write to ${path}: it holds something other than ${what}.`);
}
