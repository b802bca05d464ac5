import { createReadStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { pipeline, type Transform } from "node:stream";
import { createGunzip } from "node:zlib";
import { MatineeError } from "@matinee/core";
import { readError } from "../faults.ts";
import { checkLimit } from "../limits.ts";

export const BLOCK_BYTES: number = 1 << 20;
/** "PAR1", and the byte that opens every page header. */
const PARQUET_SIGNATURE = "5041523115";

/** Bytes that can be read any number of times: a file, or a member of an archive. */
export interface Source {
  readonly name: string;
  readonly size: number;
  /** Whether reading to the end verifies a checksum. */
  readonly checksummed: boolean;
  readonly gzipped: boolean;
  /** The files on disk that hold it, if it is a Parquet table. */
  readonly parquetParts?: readonly string[];
  /** A block is valid until the next one is asked for. */
  open(): AsyncIterable<Buffer>;
}

/** The first five bytes in hex, which tell a file's format more surely than its name does. */
export async function signatureOf(path: string): Promise<string> {
  try {
    return Buffer.concat(await createReadStream(path, { end: 4 }).toArray()).toString("hex");
  } catch (error) {
    throw readError(path, error);
  }
}

export async function fileSource(path: string): Promise<Source> {
  const stats = await stat(path).catch((error) => Promise.reject(readError(path, error)));
  if (!stats.isFile()) throw new MatineeError("BAD_DATA", `${path} is not a regular file.`);
  const signature = await signatureOf(path);
  const gzipped = signature.startsWith("1f8b");
  const parquetParts = signature === PARQUET_SIGNATURE ? [path] : undefined;
  // Gunzip reads ahead, so it needs a fresh buffer for each block.
  const read = (): AsyncIterable<Buffer> =>
    gzipped ? createReadStream(path, { highWaterMark: BLOCK_BYTES }) : readBlocks(path);
  return { name: path, size: stats.size, checksummed: gzipped, gzipped, parquetParts, open: read };
}

/** Reuses one buffer, since mapping fresh memory costs several times more than reading into it. */
async function* readBlocks(path: string): AsyncGenerator<Buffer> {
  const file = await open(path);
  try {
    const buffer = Buffer.allocUnsafeSlow(BLOCK_BYTES);
    for (;;) {
      const { bytesRead } = await file.read(buffer);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** A failure on either side surfaces in the result, so the callback has nothing to do. */
export function through(blocks: AsyncIterable<Buffer>, transform: Transform): AsyncIterable<Buffer> {
  return pipeline(blocks, transform, () => {});
}

/** The source's content, gunzipped if need be. `onRead` is told how much of `source.size` has been read. */
export async function* unpack(source: Source, onRead?: (bytes: number) => void): AsyncGenerator<Buffer> {
  const gunzip = source.gzipped ? createGunzip({ chunkSize: BLOCK_BYTES }) : undefined;
  let unpacked = 0;
  for await (const block of blame(source.name, gunzip ? through(source.open(), gunzip) : source.open())) {
    unpacked += block.length;
    checkLimit(source.name, "bytes once unpacked", unpacked);
    onRead?.(gunzip?.bytesWritten ?? unpacked);
    yield block;
  }
}

async function* blame(file: string, blocks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    yield* blocks;
  } catch (error) {
    throw readError(file, error);
  }
}

/** Rating files shrink to a quarter or so. Guessing high is cheap: memory that is never written is never mapped. */
const GZIP_RATIO = 6;

export function expectedBytes(source: Source): number {
  return source.size * (source.gzipped ? GZIP_RATIO : 1);
}

/** Damage shows as a garbled row long before the checksum is reached. Throws if that is the real cause. */
export async function checkIntact(source: Source, signal?: AbortSignal): Promise<void> {
  if (!source.checksummed) return;
  let budget = 2 * expectedBytes(source);
  for await (const block of unpack(source)) {
    signal?.throwIfAborted();
    budget -= block.length;
    if (budget < 0) return;
  }
}
