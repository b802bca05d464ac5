import { toSeconds } from "@matinee/core";
import { type IdTable, isSmallId } from "../schema/id-table.ts";
import type { RowCounts, Rows } from "../schema/rows.ts";
import { parseTime } from "../schema/times.ts";
import { isMissing, parseRating } from "../schema/values.ts";
import { CR, DOT, LF, QUOTE, SPACE, TILDE, ZERO } from "./ascii.ts";
import type { Dialect } from "./dialect.ts";
import { fitsUnsigned, isPlainLayout, readPlainRows } from "./plain-rows.ts";
import { allowsQuotes } from "./records.ts";

const SKIP = 0;
const USER = 1;
const ITEM = 2;
const RATING = 3;
const TIME = 4;

/** Nine digits always fit in 31 bits, and fifteen are exact in a double. */
const INT_DIGITS = 9;
const DOUBLE_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.of(1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9);

/**
 * Reads a chunk straight from its bytes. Returns undefined, for the general reader to start over, on anything unusual:
 * a stray quote, a line break in quotes, a ragged row or a bad value. The chunk's final LF stops every inner loop, so
 * none checks bounds. `rowStarts` receives the offset of each row's line.
 */
export function readFast(
  bytes: Buffer,
  dialect: Dialect,
  userIds: IdTable,
  itemIds: IdTable,
  rows: Rows,
  rowStarts?: number[],
): RowCounts | undefined {
  const { users, items, ratings, times } = rows;
  const plain =
    isPlainLayout(dialect) && !rowStarts ? readPlainRows(bytes, dialect, userIds, itemIds, rows) : undefined;
  const roles = rolesOf(dialect);
  const last = roles.length - 1;
  const mark = dialect.separator.charCodeAt(0);
  const markLength = dialect.separator.length;
  const quote = allowsQuotes(dialect.separator) ? QUOTE : -1;
  const lowest = dialect.scale?.[0] ?? -Infinity;
  const highest = dialect.scale?.[1] ?? Infinity;
  const unixTimes = dialect.timeFormat === "standard";
  const length = bytes.length;
  let count = plain?.count ?? 0;
  let blank = 0;
  let dropped = 0;
  let at = plain?.end ?? 0;

  while (at < length) {
    if (bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] === LF)) {
      at += bytes[at] === LF ? 1 : 2;
      blank++;
      continue;
    }
    if (rowStarts !== undefined) rowStarts[count] = at;
    let rated = true;
    for (let column = 0; column <= last; column++) {
      const role = roles[column];
      let byte = bytes[at];
      const quoted = byte === quote;
      if (quoted) byte = bytes[++at];
      const start = at;
      let value = 0;
      while ((byte - ZERO) >>> 0 < 10) {
        value = (Math.imul(value, 10) + byte - ZERO) | 0;
        byte = bytes[++at];
      }
      let decimals = 0;
      if (byte === DOT && role === RATING && at > start) {
        byte = bytes[++at];
        for (; (byte - ZERO) >>> 0 < 10; decimals++) {
          value = (Math.imul(value, 10) + byte - ZERO) | 0;
          byte = bytes[++at];
        }
      }
      const digitsEnd = at;
      let end: number;
      if (quoted) {
        end = closingQuote(bytes, at, role === SKIP);
        if (end < 0) return undefined;
        at = bytes[end + 1] === CR && bytes[end + 2] === LF ? end + 2 : end + 1;
        byte = bytes[at];
        if (byte !== LF && byte !== mark) return undefined;
      } else {
        while (byte !== LF && (byte !== mark || bytes[at + markLength - 1] !== mark)) {
          if (byte === quote) return undefined;
          byte = bytes[++at];
        }
        end = byte === LF && at > start && bytes[at - 1] === CR ? at - 1 : at;
      }
      if ((byte === LF) !== (column === last)) return undefined;
      at += byte === LF ? 1 : markLength;
      const size = end - start;
      if (mark === SPACE && isBlankField(bytes, start, end)) return undefined;
      const numeric = end === digitsEnd && size > 0;

      if (role === USER || role === ITEM) {
        const ids = role === USER ? userIds : itemIds;
        const small = numeric && isSmallId(bytes, start, end);
        const index = small ? ids.ofSmall(value) : indexOfOther(ids, bytes, start, end);
        if (index < 0) return undefined;
        (role === USER ? users : items)[count] = index;
      } else if (role === RATING) {
        let rating: number;
        if (numeric && size <= INT_DIGITS) rating = value / POWERS_OF_TEN[decimals];
        else {
          const text = textOf(bytes, start, end);
          rated = !isMissing(text);
          rating = parseRating(text, dialect.decimalComma);
        }
        if (rated && !(rating >= lowest && rating <= highest)) return undefined;
        ratings[count] = rating;
      } else if (role === TIME) {
        if (numeric && unixTimes && size <= DOUBLE_DIGITS) {
          times[count] = fitsUnsigned(bytes, start, end) ? value >>> 0 : toSeconds(wholeNumber(bytes, start, end));
        } else {
          const text = textOf(bytes, start, end);
          times[count] = parseTime(text, dialect.timeFormat);
          if (Number.isNaN(times[count]) && !isMissing(text)) return undefined;
        }
      }
    }
    if (rated) count++;
    else dropped++;
  }
  return { count, lines: count + dropped + blank, dropped };
}

function rolesOf({ width, positions }: Dialect): Uint8Array {
  const roles = new Uint8Array(width).fill(SKIP);
  roles[positions.user] = USER;
  roles[positions.item] = ITEM;
  if (positions.rating !== undefined) roles[positions.rating] = RATING;
  if (positions.time !== undefined) roles[positions.time] = TIME;
  return roles;
}

/** -1 unless the quotation closes on this line. A doubled quote is passed over only in text that needs no unescaping. */
function closingQuote(bytes: Buffer, from: number, skipped: boolean): number {
  for (let at = from; bytes[at] !== LF; at++) {
    if (bytes[at] !== QUOTE) continue;
    if (!skipped || bytes[at + 1] !== QUOTE) return at;
    at++;
  }
  return -1;
}

/** -1 for an empty id. */
function indexOfOther(ids: IdTable, bytes: Buffer, start: number, end: number): number {
  const asWritten = end > start && isVisible(bytes[start]) && isVisible(bytes[end - 1]) && bytes[end - 2] !== DOT;
  if (asWritten) return ids.ofBytes(bytes, start, end);
  const id = textOf(bytes, start, end);
  return id === "" ? -1 : ids.ofText(id);
}

function isBlankField(bytes: Buffer, start: number, end: number): boolean {
  return end === start || (!isVisible(bytes[start]) && textOf(bytes, start, end) === "");
}

function isVisible(byte: number): boolean {
  return byte > SPACE && byte <= TILDE;
}

function textOf(bytes: Buffer, start: number, end: number): string {
  return bytes.toString("utf8", start, end).trim();
}

function wholeNumber(bytes: Buffer, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) value = value * 10 + (bytes[at] - ZERO);
  return value;
}
