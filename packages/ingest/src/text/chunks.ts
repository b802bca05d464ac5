import { checkLimit, LIMITS } from "../limits.ts";
import { LF, QUOTE, SPACE } from "./ascii.ts";
import type { Dialect } from "./dialect.ts";
import { allowsQuotes } from "./records.ts";

/** Cuts the rows of a text into chunks of about `size` bytes, each of whole records and valid until the next. */
export async function* cutChunks(
  file: string,
  blocks: AsyncIterable<Buffer>,
  { headerLines, separator }: Dialect,
  size: number,
): AsyncGenerator<Buffer> {
  const held = Buffer.allocUnsafeSlow(2 * size + LIMITS["bytes in a line"] + 1);
  let pending = 0;
  for await (const block of skipLines(blocks, headerLines)) {
    for (let at = 0; at < block.length; at += size) {
      pending += block.copy(held, pending, at, at + size);
      if (pending < size) continue;
      const end = endOfRecords(held.subarray(0, pending), separator);
      if (end > 0) yield held.subarray(0, end);
      pending = held.copy(held, 0, end, pending);
      const inQuotes = held.subarray(0, pending).includes(LF);
      checkLimit(inQuotes ? `A quotation that never closes in ${file}` : file, "bytes in a line", pending);
    }
  }
  held[pending] = LF;
  if (pending > 0) yield held.subarray(0, pending + 1);
}

async function* skipLines(blocks: AsyncIterable<Buffer>, count: number): AsyncGenerator<Buffer> {
  let left = count;
  for await (const block of blocks) {
    let start = 0;
    while (left > 0 && start < block.length) {
      const end = block.indexOf(LF, start);
      start = end < 0 ? block.length : end + 1;
      if (end >= 0) left--;
    }
    yield block.subarray(start);
  }
}

/** Just past the last line end that is outside quotes. As in csv-parse, a quote opens only at a field's start. */
function endOfRecords(bytes: Buffer, separator: string): number {
  if (!allowsQuotes(separator) || !bytes.includes(QUOTE)) return bytes.lastIndexOf(LF) + 1;
  const mark = separator.charCodeAt(0);
  let end = 0;
  let atFieldStart = true;
  let quoted = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (quoted) {
      if (byte === QUOTE && bytes[at + 1] === QUOTE) at++;
      else quoted = byte !== QUOTE;
      continue;
    }
    if (byte === LF) end = at + 1;
    quoted = atFieldStart && byte === QUOTE;
    atFieldStart = byte === LF || byte === mark || (atFieldStart && byte <= SPACE);
  }
  return end;
}
