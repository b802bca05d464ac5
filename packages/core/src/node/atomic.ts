import { randomUUID } from "node:crypto";
import { existsSync, rmSync, type Stats } from "node:fs";
import { mkdir, open, realpath, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, sep } from "node:path";
import { onExit } from "signal-exit";
import stubborn from "stubborn-fs";
import { MatineeError } from "../errors.ts";

interface WriteOptions {
  /** An upper bound on the file's permissions, such as 0o600. */
  readonly mode?: number;
}

/** On Windows, a virus scanner or an indexer often holds a new file for a moment. */
const RENAME_PATIENCE_MS = 5000;

/**
 * Replaces a file whole or not at all, keeping its permissions and, where allowed, its owner. The all-in-one libraries
 * for this take one buffer, which a large model outgrows, and ignore a short write, which a full disk causes.
 */
export function writeAtomically(
  path: string,
  content: string | Uint8Array | Iterable<Uint8Array>,
  { mode = 0o777 }: WriteOptions = {},
): Promise<void> {
  return withTarget(path, async (target, existing) => {
    await mkdir(dirname(target), { recursive: true });
    await withDraft(target, async (draft) => {
      const permissions = (existing?.mode ?? 0o666) & mode;
      const file = await open(draft, "wx", permissions);
      try {
        if (existing) {
          await stubborn.attempt.chown(draft, existing.uid, existing.gid);
          // The umask has narrowed them.
          await stubborn.attempt.chmod(draft, permissions);
        }
        await writeFile(file, content);
        await file.sync();
      } finally {
        await file.close();
      }
      await stubborn.retry.rename({ timeout: RENAME_PATIENCE_MS })(draft, target);
    });
  });
}

/** Fails now if `writeAtomically` could not write there later. It leaves nothing behind, not even a folder. */
export function checkWritable(path: string): Promise<void> {
  return withTarget(path, (target) => {
    let folder = dirname(target);
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    return withDraft(join(folder, basename(target)), (draft) => writeFile(draft, "", { flag: "wx" }));
  });
}

/** Follows links to the file that `path` stands for, and words any failure. */
async function withTarget(path: string, use: (target: string, existing?: Stats) => Promise<void>): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  try {
    // A rename would put a file in the place of a device or a pipe.
    if (existing ? !existing.isFile() : path === "" || path.endsWith(sep)) throw new Error("it is not a regular file");
    await use(target, existing);
  } catch (cause) {
    throw new MatineeError("WRITE_FAILED", `Could not write ${path} (${(cause as Error).message}).`, { cause });
  }
}

/** Lends a name beside `target`. Nothing stays under it, even if a signal ends the process. */
async function withDraft(target: string, use: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${target}.${randomUUID().slice(0, 8)}.partial`;
  // Node ignores this signal, so that a file past the size limit is a failed write. Unheard, signal-exit dies of it.
  if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => {});
  const stopWatching = onExit(() => rmSync(draft, { force: true }));
  try {
    await use(draft);
  } finally {
    await rm(draft, { force: true }).catch(() => {});
    stopWatching();
  }
}
