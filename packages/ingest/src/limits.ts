import { MatineeError } from "@matinee/core";

export const LIMITS = {
  rows: 500_000_000,
  // A Map holds 2^24 entries.
  "distinct ids in a column": 16_000_000,
  // A row group is decoded whole, on the JavaScript heap.
  "rows in a Parquet row group": 67_108_864,
  "bytes in a line": 1_048_576,
  "bytes once unpacked": 64_000_000_000,
  "bytes in a table": 268_435_456,
  // In a browser, where it is read on the page's own thread.
  "bytes in one person's file": 20_000_000,
  "files in an archive": 100_000,
} as const;

export function checkLimit(file: string, unit: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[unit]) return;
  throw new MatineeError("TOO_LARGE", `${file} is past the limit of ${LIMITS[unit].toLocaleString("en-US")} ${unit}.`);
}
