import { MatineeError } from "../errors.ts";
import { excerpt } from "../excerpt.ts";
import { isEmpty, numberOf } from "./values.ts";

/** A `Date`, an ISO date or date-time, or a Unix time in seconds or a finer unit. */
export type Time = Date | number | bigint | string;

const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?)?$/i;

/** 10^11 seconds is the year 5138, so larger counts are of milliseconds, microseconds or nanoseconds. */
export function toSeconds(count: number): number {
  const size = Math.abs(count);
  if (size < 1e11) return count;
  return size < 1e14 ? count / 1e3 : size < 1e17 ? count / 1e6 : size < 1e20 ? count / 1e9 : Number.NaN;
}

/** Unix seconds, or NaN for no time. A time with no zone is UTC. */
export function secondsOf(time: Time | undefined | null, row?: number): number {
  if (isEmpty(time)) return Number.NaN;
  const seconds = time instanceof Date ? time.getTime() / 1e3 : (isoSeconds(time) ?? toSeconds(numberOf(time)));
  if (Number.isFinite(seconds) && typeof time !== "boolean") return seconds;
  const place = row === undefined ? "A time" : `The time of row ${row}`;
  throw new MatineeError("BAD_DATA", `${place} must be a Date, an ISO date or a Unix time, not ${excerpt(time)}.`);
}

function isoSeconds(time: unknown): number | undefined {
  const parts = typeof time === "string" && ISO.exec(time.trim());
  if (!parts) return undefined;
  const [, date, clock = "00:00", zoneHours = "+00", zoneMinutes = "00"] = parts;
  // Date rolls 30 February over into March.
  if (new Date(date).getUTCDate() !== Number(date.slice(-2))) return Number.NaN;
  return Date.parse(`${date}T${clock}${zoneHours}:${zoneMinutes}`) / 1e3;
}
