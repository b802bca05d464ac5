import { MatineeError } from "../errors.ts";
import { checkWritable } from "./atomic.ts";
import { readStart } from "./read-start.ts";

/** Fails now if the file could not be written, or holds something that lacks this opening. `what` names what has it. */
export async function checkReplaceable(path: string, opening: Uint8Array, what: string): Promise<void> {
  await checkWritable(path);
  const isOurs = await readStart(path, opening.length).then(
    (start) => start.length === 0 || start.equals(opening),
    ({ code }: NodeJS.ErrnoException) => code === "ENOENT",
  );
  if (!isOurs)
    throw new MatineeError("WRITE_FAILED", `Will not write to ${path}: it holds something other than ${what}.`);
}
