import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { excerpt, type JobOptions, MatineeError } from "@matinee/core";
import { listArchive } from "./archive.ts";

export interface Edition {
  readonly url: string;
  /** Missing, like the checksum, for an edition that GroupLens updates in place. */
  readonly bytes?: number;
  readonly sha256?: string;
}

const HOME = "https://files.grouplens.org/datasets/movielens";

export const EDITIONS: Readonly<Record<string, Edition>> = {
  "ml-100k": {
    url: `${HOME}/ml-100k.zip`,
    bytes: 4924029,
    sha256: "50d2a982c66986937beb9ffb3aa76efe955bf3d5c6b761f4e3a7cd717c6a3229",
  },
  "ml-1m": {
    url: `${HOME}/ml-1m.zip`,
    bytes: 5917549,
    sha256: "a6898adb50b9ca05aa231689da44c217cb524e7ebd39d264c56e2832f2c54e20",
  },
  "ml-10m": {
    url: `${HOME}/ml-10m.zip`,
    bytes: 65566137,
    sha256: "813c411ccb6122564edfe752e7f80c4dcc5aa25fa94c93622f6877a7ba252862",
  },
  "ml-20m": {
    url: `${HOME}/ml-20m.zip`,
    bytes: 198702078,
    sha256: "96f243c338a8665f6bcc89c53edf6ee39162a846940de6b7c8c48aeada765ff3",
  },
  "ml-25m": {
    url: `${HOME}/ml-25m.zip`,
    bytes: 261978986,
    sha256: "8b21cfb7eb1706b4ec0aac894368d90acf26ebdfb6aced3ebd4ad5bd1eb9c6aa",
  },
  "ml-32m": {
    url: `${HOME}/ml-32m.zip`,
    bytes: 238950008,
    sha256: "e4a68655d7386b8f95f2f2424b2ff975dfdd15ffd59e0d864a14dca43e99d6ee",
  },
  "ml-latest-small": { url: `${HOME}/ml-latest-small.zip` },
};

export interface FetchOptions extends JobOptions {
  readonly directory: string;
  /** A mirror of the edition's zip: HTTPS, or HTTP on this machine. */
  readonly url?: string;
  /** The checksum to expect in place of the edition's own. */
  readonly sha256?: string;
}

/** Past this, a download of unknown size is not MovieLens. */
const MAX_DOWNLOAD_BYTES = 2 ** 30;

/** Returns the folder `directory/name`, first downloading the edition's zip into it unless it already holds files. */
export async function fetchEdition(name: string, options: FetchOptions): Promise<string> {
  if (!Object.hasOwn(EDITIONS, name)) {
    const known = Object.keys(EDITIONS).join(", ");
    throw new MatineeError("BAD_OPTION", `${excerpt(name)} is not an edition. Choose from ${known}.`);
  }
  const folder = join(options.directory, name);
  if (await holdsFiles(folder)) return folder;
  const { url = EDITIONS[name].url, sha256 = EDITIONS[name].sha256 } = options;
  if (!isSecure(url)) throw new MatineeError("BAD_OPTION", `${excerpt(url)} is not an HTTPS address.`);

  const zip = `${name}.zip`;
  let staging: string | undefined;
  try {
    await mkdir(options.directory, { recursive: true });
    staging = await mkdtemp(join(options.directory, `.${name}-`));
    // mkdtemp's own folder is private to its owner, so the one that stays is made inside it.
    const staged = join(staging, name);
    await mkdir(staged);
    const digest = await download(url, join(staged, zip), name, options);
    if (sha256 !== undefined && digest !== sha256) throw new Error("the checksum is wrong");
    // Without a checksum, this is what keeps an error page from passing for the edition.
    await listArchive(join(staged, zip));
    await rename(staged, folder);
    return folder;
  } catch (cause) {
    options.signal?.throwIfAborted();
    // Another process may have finished the same download first.
    if (await holdsFiles(folder)) return folder;
    const { message } = ((cause as Error).cause ?? cause) as Error;
    const advice = `Download ${url} by hand and save it as ${join(folder, zip)}.`;
    throw new MatineeError("DOWNLOAD_FAILED", `Could not fetch ${name} (${message}). ${advice}`, { cause });
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true });
  }
}

async function holdsFiles(folder: string): Promise<boolean> {
  return (await readdir(folder).catch(() => [])).length > 0;
}

function isSecure(url: string): boolean {
  if (!URL.canParse(url)) return false;
  const { protocol, hostname } = new URL(url);
  return protocol === "https:" || (protocol === "http:" && ["127.0.0.1", "[::1]", "localhost"].includes(hostname));
}

/** Returns the SHA-256 of what it wrote. */
async function download(url: string, path: string, name: string, { signal, onProgress }: JobOptions): Promise<string> {
  const response = await fetch(url, { signal });
  if (!response.ok || !isSecure(response.url)) {
    await response.body?.cancel();
    throw new Error(response.ok ? "redirected away from HTTPS" : `HTTP ${response.status}`);
  }
  const total = Number(response.headers.get("content-length")) || EDITIONS[name].bytes;
  const hash = createHash("sha256");
  let done = 0;
  async function* observe(blocks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const block of blocks) {
      done += block.length;
      if (done > MAX_DOWNLOAD_BYTES) throw new Error("the answer is far too large");
      hash.update(block);
      onProgress?.({ task: `Downloading ${name}`, done, total });
      yield block;
    }
  }
  await pipeline(Readable.fromWeb(response.body as ReadableStream), observe, createWriteStream(path), { signal });
  return hash.digest("hex");
}
