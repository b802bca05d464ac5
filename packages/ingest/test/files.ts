import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { crc32, deflateRawSync } from "node:zlib";
import { afterAll } from "vitest";
import type { Dataset } from "../src/index.ts";

type Files = Record<string, string | Buffer>;

const root = mkdtempSync(join(tmpdir(), "matinee-ingest-"));
afterAll(() => rmSync(root, { recursive: true }));

export function folder(files: Files = {}) {
  const path = mkdtempSync(join(root, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true });
    writeFileSync(join(path, name), content);
  }
  return path;
}

export function file(content: string | Buffer, name = "ratings.csv") {
  return join(folder({ [name]: content }), name);
}

export function rowsOf({ users, items, ratings, times, userIds, itemIds }: Dataset) {
  return Array.from(users, (user, row) => [
    userIds[user],
    itemIds[items[row]],
    ...(ratings?.length ? [ratings[row]] : []),
    ...(times?.length ? [times[row]] : []),
  ]);
}

function words(...values: number[]) {
  return Buffer.from(Uint32Array.from(values).buffer);
}

/** A minimal zip, laid out as in PKWARE's APPNOTE 4.3. `claim` falsifies what it says about each member. */
export function zip(files: Files, claim: { crc?: number } = {}) {
  let body = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [path, content] of Object.entries(files)) {
    const [name, plain] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(plain);
    const facts = Buffer.concat([
      Buffer.of(20, 0, 0, 0, 8, 0),
      words(0, claim.crc ?? crc32(plain), packed.length, plain.length, name.length),
    ]);
    const entry = [words(0x02014b50), Buffer.of(20, 0), facts, Buffer.alloc(10), words(body.length), name];
    directory = Buffer.concat([directory, ...entry]);
    body = Buffer.concat([body, words(0x04034b50), facts, name, packed]);
  }
  const counts = Object.keys(files).length * 0x10001;
  return Buffer.concat([body, directory, words(0x06054b50, 0, counts, directory.length, body.length), Buffer.alloc(2)]);
}
