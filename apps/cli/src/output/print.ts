import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { MatineeError } from "@matinee/core";

/** Writes to standard output. False means that a pipe or a terminal is behind, and will say "drain". */
export function print(text: string): boolean {
  if (process.stdout instanceof Socket) return process.stdout.write(text);
  try {
    // Node's stream for a file ignores a short write, which is how a disk says that it has just filled.
    writeFileSync(1, text);
    return true;
  } catch (cause) {
    throw new MatineeError("WRITE_FAILED", `Could not write the output (${(cause as Error).message}).`, { cause });
  }
}
