import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";
import { type Dataset, VALUE_COLUMNS } from "@matinee/core";

const ROWS_PER_BLOCK = 1 << 16;

/**
 * The same for the same ids and values in the same order, whatever file they came from. It is a SHA-256 over the id
 * tables and each block's CRC-32, which tells data sets apart at a tenth of the cost of hashing every byte.
 */
export function fingerprint(data: Dataset): string {
  const { userIds, itemIds, users, items, ratings, weights, kinds, kindNames } = data;
  const checksums: number[] = [];
  for (const column of [users, items, ...VALUE_COLUMNS.flatMap((name) => data[name] ?? [])]) {
    for (let at = 0; at < column.length; at += ROWS_PER_BLOCK)
      checksums.push(crc32(column.subarray(at, at + ROWS_PER_BLOCK)));
  }
  // Without their names, weights would hash like ratings of the same values.
  const names = ratings && !weights && !kinds ? [] : [VALUE_COLUMNS.filter((name) => data[name]), kindNames];
  return createHash("sha256")
    .update(JSON.stringify([users.length, userIds, itemIds, checksums, ...names]))
    .digest("hex");
}
