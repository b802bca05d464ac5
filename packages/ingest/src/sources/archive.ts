import { crc32, createInflateRaw } from "node:zlib";
import { MatineeError } from "@matinee/core";
import yauzl, { type Entry } from "yauzl";
import { readError } from "../faults.ts";
import { checkLimit } from "../limits.ts";
import { BLOCK_BYTES, type Source, through } from "./source.ts";

const STORED = 0;
const DEFLATED = 8;

/** Folders, hidden files and the resource forks that macOS adds. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.[^/]*$)/;

/** The files in a zip. They are only ever streamed, so their names never choose a path on disk. */
export async function listArchive(path: string): Promise<Source[]> {
  const entries = await readEntries(path).catch((error) => Promise.reject(readError(path, error)));
  return entries
    .filter((entry) => !CLUTTER.test(entry.fileName))
    .map((entry) => {
      const name = `${path}/${entry.fileName.replace(/\p{Cc}/gu, "\ufffd")}`;
      const open = (): AsyncIterable<Buffer> => readMember(path, entry, name);
      return { name, size: entry.uncompressedSize, checksummed: true, gzipped: /\.gz$/i.test(name), open };
    });
}

async function readEntries(path: string): Promise<Entry[]> {
  const zip = await yauzl.openPromise(path, { autoClose: false });
  try {
    checkLimit(path, "files in an archive", zip.entryCount);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    return entries;
  } finally {
    zip.close();
  }
}

async function* readMember(path: string, entry: Entry, name: string): AsyncGenerator<Buffer> {
  checkLimit(name, "bytes once unpacked", entry.uncompressedSize);
  if (entry.isEncrypted() || ![STORED, DEFLATED].includes(entry.compressionMethod)) {
    throw new MatineeError("BAD_DATA", `${name} is encrypted or packed by a rare method. Unzip it first.`);
  }
  const zip = await yauzl.openPromise(path, { autoClose: false });
  try {
    // yauzl would inflate in 16 kB steps, and it checks no CRC.
    const raw = await zip.openReadStreamPromise(entry, { decodeFileData: false });
    const blocks =
      entry.compressionMethod === STORED ? raw : through(raw, createInflateRaw({ chunkSize: BLOCK_BYTES }));
    let checksum = 0;
    let size = 0;
    for await (const block of blocks) {
      checksum = crc32(block, checksum);
      size += block.length;
      if (size > entry.uncompressedSize) throw new Error("longer than the archive says");
      yield block;
    }
    if (checksum !== entry.crc32) throw new Error("CRC mismatch");
  } finally {
    zip.close();
  }
}
