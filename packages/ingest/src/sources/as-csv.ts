import type { Source } from "./source.ts";

export const ROWS_PER_BATCH = 10_000;
/** A guess, for the size of the CSV. */
export const BYTES_PER_CELL = 10;

/** What has to be quoted, so that it cannot be taken for the separator. */
export const NOT_PLAIN = /[^\w.+-]/;

/** Presents another format's rows as CSV, a line for each, so that one reader gives every format the same rules. */
export function csvSource(
  facts: Omit<Source, "open" | "checksummed" | "gzipped">,
  batches: () => AsyncIterable<string[][]> | Iterable<string[][]>,
): Source {
  async function* open(): AsyncGenerator<Buffer> {
    const { stringify } = await import("csv-stringify/sync");
    const cast = { string: (cell: string): string => cell.replace(/[\r\n\0]+/g, " ") };
    for await (const rows of batches()) yield Buffer.from(stringify(rows, { quoted_match: NOT_PLAIN, cast }));
  }
  return { ...facts, checksummed: false, gzipped: false, open };
}
