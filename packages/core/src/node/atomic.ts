import { randomUUID } from "node:crypto";
import { mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { MatineeError } from "../errors.ts";

/**
 * Replaces a file whole or not at all, keeping its permissions. The usual library for this makes a single `write` call
 * and ignores a short count, which on a full disk would put a truncated file in place.
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array | Iterable<Uint8Array>,
): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  const draft = `${target}.${randomUUID().slice(0, 8)}.partial`;
  try {
    // A rename would put a file in the place of a device or a pipe.
    if (existing && !existing.isFile()) throw new Error("it is not a regular file");
    await mkdir(dirname(target), { recursive: true });
    await writeFile(draft, content, { flag: "wx", flush: true, mode: existing?.mode });
    await rename(draft, target);
  } catch (cause) {
    await rm(draft, { force: true }).catch(() => {});
    throw new MatineeError("WRITE_FAILED", `Could not write ${path} (${(cause as Error).message}).`, { cause });
  }
}
