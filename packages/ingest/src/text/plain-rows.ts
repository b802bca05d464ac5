import type { Rows } from "../schema/rows.ts";
import { CR, DOT, LF, ZERO } from "./ascii.ts";
import type { Dialect } from "./dialect.ts";
import { type IdTables, isSmallId } from "./id-table.ts";

/** Whether rows are user, item, perhaps a rating and perhaps a Unix time, in that order and with nothing to check. */
export function isPlainLayout({ width, positions, timeFormat, scale, missing }: Dialect): boolean {
  const { user, item, rating, time } = positions;
  const used = [user, item, rating, time].filter((at) => at !== undefined);
  const inOrder = used.length === width && used.every((at, rank) => at === rank);
  return inOrder && timeFormat === "standard" && !scale && missing.length === 0;
}

/**
 * Reads lines such as `7,1210,3.5,978300760` in straight-line code, about twice as fast as field by field. Stops before
 * the first line of any other form.
 */
export function readPlainRows(
  bytes: Buffer,
  dialect: Dialect,
  { users: userIds, items: itemIds }: IdTables,
  rows: Rows,
): { count: number; end: number } {
  const { users, items, ratings, times } = rows;
  const mark = dialect.separator.charCodeAt(0);
  const markTail = dialect.separator.length - 1;
  const rated = dialect.positions.rating !== undefined;
  const timed = dialect.positions.time !== undefined;
  let count = 0;
  let end = 0;
  while (end < bytes.length) {
    let at = end;
    let digit = 0;
    let user = 0;
    for (digit = bytes[at] - ZERO; digit >>> 0 < 10; digit = bytes[++at] - ZERO)
      user = (Math.imul(user, 10) + digit) | 0;
    if (!isSmallId(bytes, end, at) || digit + ZERO !== mark || bytes[at + markTail] !== mark) break;

    at += markTail + 1;
    const itemStart = at;
    let item = 0;
    for (digit = bytes[at] - ZERO; digit >>> 0 < 10; digit = bytes[++at] - ZERO)
      item = (Math.imul(item, 10) + digit) | 0;
    if (!isSmallId(bytes, itemStart, at)) break;

    if (rated) {
      if (digit + ZERO !== mark || bytes[at + markTail] !== mark) break;
      at += markTail + 1;
      const whole = bytes[at++] - ZERO;
      if (whole >>> 0 >= 10) break;
      const tenths = bytes[at] === DOT ? bytes[at + 1] - ZERO : 0;
      if (tenths >>> 0 >= 10) break;
      if (bytes[at] === DOT) at += 2;
      ratings[count] = (10 * whole + tenths) / 10;
    }

    if (timed) {
      if (bytes[at] !== mark || bytes[at + markTail] !== mark) break;
      at += markTail + 1;
      const timeStart = at;
      let time = 0;
      for (digit = bytes[at] - ZERO; digit >>> 0 < 10; digit = bytes[++at] - ZERO)
        time = (Math.imul(time, 10) + digit) | 0;
      if (at === timeStart || !fitsUnsigned(bytes, timeStart, at)) break;
      times[count] = time >>> 0;
    }
    if (bytes[at] === CR) at++;
    if (bytes[at] !== LF) break;
    users[count] = userIds.ofSmall(user);
    items[count++] = itemIds.ofSmall(item);
    end = at + 1;
  }
  return { count, end };
}

/** Whether these digits fit in 32 bits without a sign, as seconds do up to the year 2096. */
export function fitsUnsigned(digits: Buffer, start: number, end: number): boolean {
  return end - start <= (digits[start] < ZERO + 4 ? 10 : 9);
}
