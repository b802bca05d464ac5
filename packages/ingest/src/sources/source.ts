import { pipeline, type Transform } from "node:stream";
import { createGunzip } from "node:zlib";
import { readError } from "../faults.ts";
import { checkLimit } from "../limits.ts";

export const BLOCK_BYTES: number = 1 << 20;

/** Bytes that can be read any number of times: a file, a drained pipe, a member of an archive, or a table as CSV. */
export interface Source {
  readonly name: string;
  readonly size: number;
  /** Whether reading to the end verifies a checksum. */
  readonly checksummed: boolean;
  readonly gzipped: boolean;
  /** The file on disk that holds just these bytes. */
  readonly path?: string;
  /** The files on disk that hold it, if it is a Parquet table. */
  readonly parquetParts?: readonly string[];
  /** What it was before it became CSV. */
  readonly format?: "xlsx" | "jsonl" | "parquet";
  /** Lines at the top that the original lacks, and that a message's line number must not count. */
  readonly addedLines?: number;
  /** A block is valid until the next one is asked for. */
  open(): AsyncIterable<Buffer>;
  /** Throws if a file behind it has been written to since it was found. */
  checkUnchanged?(): Promise<void>;
}

const SIGNATURES: Record<"gzip" | "zip" | "parquet", RegExp> = {
  gzip: /^1f8b/,
  zip: /^504b(0304|0506)/,
  // "PAR1", and the byte that opens every page header.
  parquet: /^5041523115/,
};

export const SIGNATURE_BYTES = 5;

/** The first bytes tell a file's format more surely than its name does. */
export function startsAs(format: keyof typeof SIGNATURES, start: Buffer): boolean {
  return SIGNATURES[format].test(start.toString("hex", 0, SIGNATURE_BYTES));
}

/** A failure on either side surfaces in the result, so the callback has nothing to do. */
export function through(blocks: AsyncIterable<Buffer>, transform: Transform): AsyncIterable<Buffer> {
  return pipeline(blocks, transform, () => {});
}

/** The source's content, gunzipped if need be. `onRead` is told how much of `source.size` has been read. */
export async function* unpack(source: Source, onRead?: (bytes: number) => void): AsyncGenerator<Buffer> {
  const gunzip = source.gzipped ? createGunzip({ chunkSize: BLOCK_BYTES }) : undefined;
  let unpacked = 0;
  for await (const block of blame(source, gunzip ? through(source.open(), gunzip) : source.open())) {
    unpacked += block.length;
    checkLimit(source.name, "bytes once unpacked", unpacked);
    onRead?.(gunzip?.bytesWritten ?? unpacked);
    yield block;
  }
  await source.checkUnchanged?.();
}

async function* blame(source: Source, blocks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    yield* blocks;
  } catch (error) {
    await source.checkUnchanged?.();
    throw readError(source.name, error);
  }
}

export async function firstBlock(source: Source): Promise<Buffer> {
  for await (const block of unpack(source)) return block;
  return Buffer.alloc(0);
}

/** The whole of a small table's blocks, in one buffer. */
export async function gather(name: string, blocks: AsyncIterable<Buffer>): Promise<Buffer> {
  const copies: Buffer[] = [];
  let size = 0;
  for await (const block of blocks) {
    size += block.length;
    checkLimit(name, "bytes in a table", size);
    copies.push(Buffer.from(block));
  }
  return Buffer.concat(copies);
}

/** Rating files shrink to a quarter or so. Guessing high is cheap: memory that is never written is never mapped. */
const GZIP_RATIO = 6;

export function expectedBytes(source: Source): number {
  return source.size * (source.gzipped ? GZIP_RATIO : 1);
}

/** Damage or a rewrite shows as a garbled row long before the end is reached. Throws if that is the real cause. */
export async function checkIntact(source: Source, signal?: AbortSignal): Promise<void> {
  await source.checkUnchanged?.();
  if (!source.checksummed) return;
  let budget = 2 * expectedBytes(source);
  for await (const block of unpack(source)) {
    signal?.throwIfAborted();
    budget -= block.length;
    if (budget < 0) return;
  }
}
