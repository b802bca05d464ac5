import { crc32, createInflateRaw } from "node:zlib";
import { MatineeError } from "@matinee/core";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { readError } from "../faults.ts";
import { checkLimit } from "../limits.ts";
import { BLOCK_BYTES, firstBlock, gather, type Source, startsAs, through, unpack } from "./source.ts";

const STORED = 0;
const DEFLATED = 8;

/** Folders, hidden files and the resource forks that macOS adds. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.[^/]*$)/;

/** Left to decode names, yauzl refuses a whole archive for one that starts with "/". */
const OPTIONS = { autoClose: false, decodeStrings: false };

export async function isArchive(source: Source): Promise<boolean> {
  return !source.parquetParts && startsAs("zip", await firstBlock(source));
}

/** The files in a zip. They are only ever streamed, so their names never choose a path on disk. */
export async function listArchive(archive: Source): Promise<Source[]> {
  const { path, checkUnchanged } = archive;
  const content = path ?? (await gather(archive.name, unpack(archive)));
  const openZip = (): Promise<ZipFile> =>
    typeof content === "string" ? yauzl.openPromise(content, OPTIONS) : yauzl.fromBufferPromise(content, OPTIONS);
  const entries = await readEntries(archive.name, openZip).catch((error) => {
    throw readError(archive.name, error);
  });
  return entries.flatMap((entry) => {
    const file = yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
    if (CLUTTER.test(file)) return [];
    const name = memberName(archive, file.replace(/^\.?\/+/, ""));
    const open = (): AsyncIterable<Buffer> => readMember(openZip, entry, name);
    return {
      name,
      size: entry.uncompressedSize,
      checksummed: true,
      gzipped: /\.gz$/i.test(name),
      open,
      checkUnchanged,
    };
  });
}

export function memberName(container: Source, member: string): string {
  return `${container.name}/${member.replace(/\p{Cc}/gu, "\ufffd")}`;
}

async function readEntries(name: string, openZip: () => Promise<ZipFile>): Promise<Entry[]> {
  const zip = await openZip();
  try {
    checkLimit(name, "files in an archive", zip.entryCount);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    return entries;
  } finally {
    zip.close();
  }
}

async function* readMember(openZip: () => Promise<ZipFile>, entry: Entry, name: string): AsyncGenerator<Buffer> {
  checkLimit(name, "bytes once unpacked", entry.uncompressedSize);
  if (entry.isEncrypted() || ![STORED, DEFLATED].includes(entry.compressionMethod)) {
    throw new MatineeError("BAD_DATA", `${name} is encrypted or packed by a rare method. Unzip it first.`);
  }
  const zip = await openZip();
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
