// The layout is in docs/model-file.md.

import { type FileHandle, open } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { MatineeError } from "@matinee/core";
import { writeAtomically } from "@matinee/core/node";
import { bytesOf } from "../kernels/arena.ts";
import { pack, unpack } from "./packing.ts";

const MAGIC = Buffer.from("MATINEE\0");
const VERSION = 1;
// The preamble's fields, after the magic.
const VERSION_AT = 8;
const JSON_BYTES_AT = 12;
const JSON_CHECKSUM_AT = 16;
const ARRAYS_CHECKSUM_AT = 20;
const PREAMBLE_BYTES = 24;
/** One read or write takes less than 2 GiB. */
const MOST_AT_ONCE = 2 ** 30;

export async function writeModelFile(path: string, model: unknown): Promise<void> {
  await checkModelPath(path);
  const { json, arrays } = pack(model);
  const text = Buffer.from(json);
  const blocks = blocksOf(arrays);
  const preamble = Buffer.concat([MAGIC], PREAMBLE_BYTES);
  preamble.writeUInt32LE(VERSION, VERSION_AT);
  preamble.writeUInt32LE(text.length, JSON_BYTES_AT);
  preamble.writeUInt32LE(crc32(text), JSON_CHECKSUM_AT);
  preamble.writeUInt32LE(checksumOf(blocks), ARRAYS_CHECKSUM_AT);
  await writeAtomically(path, [preamble, text, ...blocks]);
}

/** Throws if saving a model there would replace something else. Call it before a long fit. */
export async function checkModelPath(path: string): Promise<void> {
  try {
    await withFile(path, async (file) => {
      const start = await readAt(file, Buffer.alloc(MAGIC.length), 0);
      if (start.length > 0 && !start.equals(MAGIC)) throw new Error("it holds something other than a model");
    });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === "ENOENT") return;
    throw new MatineeError("WRITE_FAILED", `Will not write to ${path}: ${(cause as Error).message}.`, { cause });
  }
}

/** Reads and verifies the file, and hands its content to `build`. */
export async function readModelFile<Model>(path: string, build: (content: unknown) => Model): Promise<Model> {
  try {
    return build(await withFile(path, readContent));
  } catch (cause) {
    const { code, syscall, message } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new MatineeError("NOT_FOUND", `${path} does not exist.`);
    if (code === "TOO_LARGE") throw cause;
    const problem =
      cause instanceof Unreadable
        ? message
        : syscall
          ? `cannot be read (${message})`
          : "holds a model that this release cannot open";
    throw new MatineeError("BAD_MODEL_FILE", `${path} ${problem}.`, { cause });
  }
}

class Unreadable extends Error {}

async function readContent(file: FileHandle): Promise<unknown> {
  const { size } = await file.stat();
  const preamble = await readAt(file, Buffer.alloc(PREAMBLE_BYTES), 0);
  if (!preamble.subarray(0, MAGIC.length).equals(MAGIC)) throw new Unreadable("is not a Matinee model");
  if (preamble.length < PREAMBLE_BYTES) throw new Unreadable("is truncated");
  const version = preamble.readUInt32LE(VERSION_AT);
  if (version > VERSION)
    throw new Unreadable(`has format version ${version}, and this release reads up to ${VERSION}. Upgrade Matinee`);
  let position = PREAMBLE_BYTES + preamble.readUInt32LE(JSON_BYTES_AT);
  if (position > size) throw new Unreadable("is truncated");
  const text = await readAt(file, Buffer.alloc(position - PREAMBLE_BYTES), PREAMBLE_BYTES);
  if (version === 0 || crc32(text) !== preamble.readUInt32LE(JSON_CHECKSUM_AT)) throw new Unreadable("is corrupt");
  const content = unpack(text.toString(), size - position);
  if (!content) throw new Unreadable("is truncated, or has extra bytes at its end");
  const blocks = blocksOf(content.arrays);
  for (const block of blocks) position += (await readAt(file, block, position)).length;
  if (checksumOf(blocks) !== preamble.readUInt32LE(ARRAYS_CHECKSUM_AT)) throw new Unreadable("is corrupt");
  return content.value;
}

function blocksOf(arrays: readonly ArrayBufferView[]): Buffer[] {
  return arrays
    .map(bytesOf)
    .flatMap((bytes) =>
      Array.from({ length: Math.ceil(bytes.length / MOST_AT_ONCE) }, (_, at) =>
        bytes.subarray(at * MOST_AT_ONCE, (at + 1) * MOST_AT_ONCE),
      ),
    );
}

function checksumOf(blocks: readonly Buffer[]): number {
  return blocks.reduce((checksum, block) => crc32(block, checksum), 0);
}

async function readAt(file: FileHandle, into: Buffer, position: number): Promise<Buffer> {
  return into.subarray(0, (await file.read(into, 0, into.length, position)).bytesRead);
}

async function withFile<Result>(path: string, work: (file: FileHandle) => Promise<Result>): Promise<Result> {
  const file = await open(path);
  try {
    return await work(file);
  } finally {
    await file.close();
  }
}
