import { isMissing, isNoId, toSeconds } from "@matinee/core";
import type { RowCounts, Rows } from "../schema/rows.ts";
import { parseTime } from "../schema/times.ts";
import { parseRating, parseWeight } from "../schema/values.ts";
import { CR, DOT, HASH, LF, PERCENT, QUOTE, SPACE, TAB, TILDE, ZERO } from "./ascii.ts";
import type { Dialect } from "./dialect.ts";
import { type IdTable, type IdTables, isSmallId } from "./id-table.ts";
import { fitsUnsigned, isPlainLayout, readPlainRows } from "./plain-rows.ts";
import { allowsQuotes, isComment } from "./records.ts";

const SKIP = 0;
const USER = 1;
const ITEM = 2;
const RATING = 3;
const TIME = 4;
const WEIGHT = 5;
const KIND = 6;
const ROLE_CODES = { user: USER, item: ITEM, rating: RATING, time: TIME, weight: WEIGHT, kind: KIND };

/** Nine digits always fit in 31 bits, and fifteen are exact in a double. */
const INT_DIGITS = 9;
const DOUBLE_DIGITS = 15;
const POWERS_OF_TEN = Float64Array.of(1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9);

/**
 * Reads a chunk straight from its bytes. Returns undefined, for the general reader to start over, on anything unusual:
 * a stray quote, a line break in quotes, a comment, a ragged row or a bad value. The chunk's final LF stops every inner loop, so
 * none checks bounds. `rowStarts` receives the offset of each row's line.
 */
export function readFast(
  bytes: Buffer,
  dialect: Dialect,
  tables: IdTables,
  rows: Rows,
  rowStarts?: number[],
): RowCounts | undefined {
  const { users, items, ratings, times, weights, kinds } = rows;
  const { users: userIds, items: itemIds } = tables;
  const { missing, skipsGuests } = dialect;
  const plain = isPlainLayout(dialect) && !rowStarts ? readPlainRows(bytes, dialect, tables, rows) : undefined;
  const roles = rolesOf(dialect);
  const last = roles.length - 1;
  const mark = dialect.separator.charCodeAt(0);
  const markLength = dialect.separator.length;
  const quote = allowsQuotes(dialect.separator) ? QUOTE : -1;
  const otherBlank = mark === SPACE ? TAB : -1;
  const [lowest, highest] = dialect.scale?.map(Math.fround) ?? [-Infinity, Infinity];
  const unixTimes = dialect.timeFormat === "standard";
  const length = bytes.length;
  let count = plain?.count ?? 0;
  let blank = 0;
  let dropped = 0;
  // Neighbouring rows often share a date, as the lines of an invoice do.
  let lastDate = "";
  let lastSeconds = Number.NaN;
  let at = plain?.end ?? 0;

  while (at < length) {
    if (bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] === LF)) {
      at += bytes[at] === LF ? 1 : 2;
      blank++;
      continue;
    }
    if (rowStarts !== undefined) rowStarts[count] = at;
    let kept = true;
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
          if (byte === quote || byte === otherBlank) return undefined;
          byte = bytes[++at];
        }
        end = byte === LF && at > start && bytes[at - 1] === CR ? at - 1 : at;
      }
      if ((byte === LF) !== (column === last)) return undefined;
      at += byte === LF ? 1 : markLength;
      const size = end - start;
      if (mark === SPACE && isBlankField(bytes, start, end)) return undefined;
      const numeric = end === digitsEnd && size > 0;
      if (column === 0 && !numeric && startsComment(bytes, start, end)) return undefined;

      if (role === USER && skipsGuests && !numeric && isGuest(bytes, start, end)) kept = false;
      else if (role === USER || role === ITEM) {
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
          kept = !isMissing(text) && !missing.includes(text);
          rating = parseRating(text, dialect.decimalComma);
        }
        rating = Math.fround(rating);
        if (missing.length > 0 && missing.includes(rating)) kept = false;
        if (kept && !(rating >= lowest && rating <= highest)) return undefined;
        ratings[count] = rating;
      } else if (role === TIME) {
        if (numeric && unixTimes && size <= DOUBLE_DIGITS) {
          times[count] = fitsUnsigned(bytes, start, end) ? value >>> 0 : toSeconds(wholeNumber(bytes, start, end));
        } else {
          const text = textOf(bytes, start, end);
          if (text !== lastDate) lastSeconds = parseTime(text, dialect.timeFormat);
          lastDate = text;
          times[count] = lastSeconds;
          if (Number.isNaN(lastSeconds) && !isMissing(text)) return undefined;
        }
      } else if (role === WEIGHT) {
        weights[count] =
          numeric && size <= INT_DIGITS ? value : parseWeight(textOf(bytes, start, end), dialect.decimalComma);
        if (Number.isNaN(weights[count])) return undefined;
      } else if (role === KIND) {
        const index = numeric ? -1 : indexOfOther(tables.kinds, bytes, start, end);
        kinds[count] = index >= 0 ? index : tables.kinds.ofText(textOf(bytes, start, end));
      }
    }
    if (kept) count++;
    else dropped++;
  }
  return { count, lines: count + dropped + blank, dropped };
}

function rolesOf({ width, positions }: Dialect): Uint8Array {
  const roles = new Uint8Array(width).fill(SKIP);
  for (const [role, code] of Object.entries(ROLE_CODES)) {
    const at = positions[role as keyof typeof ROLE_CODES];
    if (at !== undefined) roles[at] = code;
  }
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
  const asWritten = end > start && isVisible(bytes[start]) && isVisible(bytes[end - 1]);
  if (asWritten) return ids.ofBytes(bytes, start, end);
  const id = textOf(bytes, start, end);
  return id === "" ? -1 : ids.ofText(id);
}

function startsComment(bytes: Buffer, start: number, end: number): boolean {
  const first = bytes[start];
  return (first === HASH || first === PERCENT || !isVisible(first)) && isComment(textOf(bytes, start, end));
}

/** Spares making a string of any id that is too long, or ends in a digit. */
function isGuest(bytes: Buffer, start: number, end: number): boolean {
  const isPadded = !isVisible(bytes[start]) || !isVisible(bytes[end - 1]);
  const mayBe = end === start || isPadded || (end - start <= "null".length && (bytes[end - 1] - ZERO) >>> 0 >= 10);
  return mayBe && isNoId(textOf(bytes, start, end));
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
