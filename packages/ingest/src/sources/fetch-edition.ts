import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { excerpt, type JobOptions, MatineeError } from "@matinee/core";
import { listArchive } from "./archive.ts";
import { download, isSecure } from "./download.ts";
import { EDITIONS } from "./editions.ts";
import { fileSource } from "./file.ts";

export interface FetchOptions extends JobOptions {
  readonly directory: string;
  /** Where to get the zip, in place of the edition's own address and mirror: HTTPS, or HTTP on this machine. */
  readonly url?: string;
  /** Where to get it if that fails. */
  readonly mirror?: string;
  /** The checksum to expect in place of the edition's own. */
  readonly sha256?: string;
  /** Called before the mirror is tried, with why the first address failed. */
  readonly onMirror?: (mirror: string, reason: string) => void;
}

/** Returns the folder `directory/name`, first downloading the edition's zip into it unless it already holds files. */
export async function fetchEdition(name: string, options: FetchOptions): Promise<string> {
  if (!Object.hasOwn(EDITIONS, name)) {
    const known = Object.keys(EDITIONS).join(", ");
    throw new MatineeError("BAD_OPTION", `${excerpt(name)} is not an edition. Choose from ${known}.`);
  }
  const folder = join(options.directory, name);
  if (await holdsFiles(folder)) return folder;
  const { url = EDITIONS[name].url, mirror = options.url ? undefined : EDITIONS[name].mirror } = options;
  const insecure = [url, mirror].find((address) => address !== undefined && !isSecure(address));
  if (insecure !== undefined) throw new MatineeError("BAD_OPTION", `${excerpt(insecure)} is not an HTTPS address.`);

  const zip = `${name}.zip`;
  const reasons: string[] = [];
  let staging: string | undefined;
  try {
    await mkdir(options.directory, { recursive: true });
    staging = await mkdtemp(join(options.directory, `.${name}-`));
    // mkdtemp's own folder is private to its owner, so the one that stays is made inside it.
    const staged = join(staging, name);
    await mkdir(staged);
    await fetchZip(name, url, join(staged, zip), options).catch((error) => {
      if (mirror === undefined || options.signal?.aborted) throw error;
      reasons.push(reasonOf(error));
      options.onMirror?.(mirror, reasons[0]);
      return fetchZip(name, mirror, join(staged, zip), options);
    });
    await rename(staged, folder);
    return folder;
  } catch (cause) {
    options.signal?.throwIfAborted();
    // Another process may have finished the same download first.
    if (await holdsFiles(folder)) return folder;
    const why = [...reasons, reasonOf(cause as Error)].join("; from the mirror, ");
    const advice = `Download ${url} by hand and save it as ${join(folder, zip)}.`;
    throw new MatineeError("DOWNLOAD_FAILED", `Could not fetch ${name} (${why}). ${advice}`, { cause });
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true });
  }
}

async function fetchZip(name: string, url: string, path: string, options: FetchOptions): Promise<void> {
  const { signal, onProgress, sha256 = EDITIONS[name].sha256 } = options;
  const onBytes = (done: number, total = EDITIONS[name].bytes): void =>
    onProgress?.({ task: `Downloading ${name}`, done, total });
  const digest = await download(url, path, { signal, onBytes });
  if (sha256 !== undefined && digest !== sha256) throw new Error("the checksum is wrong");
  // Without a checksum, this is what keeps an error page from passing for the edition.
  await listArchive(await fileSource(path));
}

/** `fetch` says only that it failed, and wraps the cause. */
function reasonOf(error: Error): string {
  return error.cause instanceof Error ? reasonOf(error.cause) : error.message || error.name;
}

async function holdsFiles(folder: string): Promise<boolean> {
  return (await readdir(folder).catch(() => [])).length > 0;
}
