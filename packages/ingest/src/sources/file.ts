import { createReadStream, type Stats } from "node:fs";
import { open, stat } from "node:fs/promises";
import { addAbortSignal, Readable } from "node:stream";
import { MatineeError } from "@matinee/core";
import { readStart } from "@matinee/core/node";
import { readError } from "../faults.ts";
import { checkLimit } from "../limits.ts";
import { BLOCK_BYTES, SIGNATURE_BYTES, type Source, startsAs } from "./source.ts";

const STANDARD_INPUT = ["-", "/dev/stdin"];

/** A file, a pipe, or "-" for standard input. */
export async function fileSource(path: string, signal?: AbortSignal): Promise<Source> {
  try {
    if (STANDARD_INPUT.includes(path)) {
      if (process.stdin.readableDidRead) throw new MatineeError("BAD_OPTION", "Standard input can be read only once.");
      return await drain("standard input", process.stdin, signal);
    }
    const stats = await stat(path);
    if (stats.isFIFO()) return await drain(path, createReadStream(path), signal);
    if (!stats.isFile()) throw new MatineeError("BAD_DATA", `${path} is not a regular file.`);
    return await regularFile(path, stats);
  } catch (error) {
    signal?.throwIfAborted();
    throw readError(path, error);
  }
}

async function regularFile(path: string, found: Stats): Promise<Source> {
  const start = await readStart(path, SIGNATURE_BYTES);
  const gzipped = startsAs("gzip", start);
  return {
    name: path,
    size: found.size,
    checksummed: gzipped,
    gzipped,
    path: gzipped ? undefined : path,
    parquetParts: startsAs("parquet", start) ? [path] : undefined,
    // Gunzip reads ahead, so it needs a fresh buffer for each block.
    open: () => (gzipped ? createReadStream(path, { highWaterMark: BLOCK_BYTES }) : readBlocks(path)),
    async checkUnchanged(): Promise<void> {
      const now = await stat(path).catch(() => undefined);
      if (now?.ino === found.ino && now.size === found.size && now.mtimeMs === found.mtimeMs) return;
      throw new MatineeError("BAD_DATA", `${path} changed while it was being read. Try again once it is complete.`);
    },
  };
}

/** Reuses one buffer, since mapping fresh memory costs several times more than reading into it. */
async function* readBlocks(path: string): AsyncGenerator<Buffer> {
  const file = await open(path);
  try {
    const block = Buffer.allocUnsafeSlow(BLOCK_BYTES);
    for (;;) {
      const { bytesRead } = await file.read(block);
      if (bytesRead === 0) return;
      yield block.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}

/** A pipe can be read only once, so it is kept in memory, in blocks as large as a file's. */
async function drain(name: string, pipe: Readable, signal?: AbortSignal): Promise<Source> {
  const blocks: Buffer[] = [];
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of signal ? addAbortSignal(signal, pipe) : pipe) {
    pieces.push(piece);
    size += piece.length;
    checkLimit(name, "bytes once unpacked", size);
    if (size >= (blocks.length + 1) * BLOCK_BYTES) blocks.push(Buffer.concat(pieces.splice(0)));
  }
  blocks.push(Buffer.concat(pieces));
  const gzipped = startsAs("gzip", blocks[0]);
  return { name, size, checksummed: gzipped, gzipped, open: () => Readable.from(blocks) };
}
