import { isMissing, parseDecimal } from "./values.ts";

/** Unix times, ISO dates and dates that name the month are always understood. The others need the column's evidence. */
export type TimeFormat = "standard" | "yyyymmdd" | "spreadsheet" | "day-first" | "month-first";

const YYYYMMDD = /^((?:19|20)\d\d)(0[1-9]|1[0-2])([0-3]\d)$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]\s*(.+))?$/i;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?:,? +(.+))?$/;
const MONTH_NAME = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.*\b\d{4}\b/i;
const CLOCK = /^(\d\d?:\d\d(?::\d\d)?)([.,]\d+)?\s*([ap]m)?\s*(?:z|utc|gmt)?(?:([+-]\d\d):?(\d\d)?)?$/i;
/** 1,250,284,800, as a spreadsheet shows a Unix time. With two marks or more, none can be a decimal point. */
const GROUPED = /^\d{1,3}([,.\s'])\d{3}(\1\d{3})+$/;

/** Spreadsheets count days from 30 December 1899. */
const SPREADSHEET_DAY_OF_EPOCH = 25_569;
const SECONDS_IN_DAY = 86_400;

/** From 1970 to 2099. */
function isSpreadsheetDay(text: string): boolean {
  const day = parseDecimal(text);
  return day >= SPREADSHEET_DAY_OF_EPOCH && day < 73_051;
}

export function findTimeFormat(sample: string[], columnName = ""): TimeFormat {
  const texts = sample.filter((text) => !isMissing(text));
  if (texts.length > 0 && texts.every((text) => YYYYMMDD.test(text))) return "yyyymmdd";
  if (texts.length > 0 && /date/i.test(columnName) && texts.every(isSpreadsheetDay)) return "spreadsheet";
  const exceedsTwelve = (part: number): boolean => texts.some((text) => Number(YEAR_LAST.exec(text)?.[part]) > 12);
  if (exceedsTwelve(1) === exceedsTwelve(2)) return "standard";
  return exceedsTwelve(1) ? "day-first" : "month-first";
}

export function isAmbiguousDate(text: string, format: TimeFormat): boolean {
  return format === "standard" && YEAR_LAST.test(text);
}

/** Tells a time from a rating: a date, or a number too large for any rating scale. */
export function looksLikeTime(text: string): boolean {
  return parseDecimal(text) >= 1e7 || [YEAR_FIRST, YEAR_LAST, MONTH_NAME].some((pattern) => pattern.test(text));
}

/** 10^11 seconds is the year 5138, so larger counts are of milliseconds, microseconds or nanoseconds. */
export function toSeconds(count: number): number {
  const size = Math.abs(count);
  if (size < 1e11) return count;
  return size < 1e14 ? count / 1e3 : size < 1e17 ? count / 1e6 : size < 1e20 ? count / 1e9 : Number.NaN;
}

/** Unix seconds, or NaN. A time with no zone is UTC. */
export function parseTime(text: string, format: TimeFormat): number {
  if (format === "spreadsheet") return Math.round((parseDecimal(text) - SPREADSHEET_DAY_OF_EPOCH) * SECONDS_IN_DAY);
  const ordered = (format === "yyyymmdd" ? YYYYMMDD : YEAR_FIRST).exec(text);
  if (ordered) return instant(Number(ordered[1]), Number(ordered[2]), Number(ordered[3]), ordered[4]);
  const local = YEAR_LAST.exec(text);
  if (local && (format === "day-first" || format === "month-first")) {
    const [day, month] = format === "day-first" ? [local[1], local[2]] : [local[2], local[1]];
    const year = Number(local[3]);
    // Two-digit years turn over at 69, as in POSIX.
    return instant(year < 69 ? year + 2000 : year < 100 ? year + 1900 : year, Number(month), Number(day), local[4]);
  }
  if (MONTH_NAME.test(text))
    return Date.parse(/\b(gmt|utc|[ecmp][sd]t)\b| [+-]\d{4}/i.test(text) ? text : `${text} UTC`) / 1e3;
  return toSeconds(parseDecimal(GROUPED.test(text) ? text.replace(/\D/g, "") : text));
}

function instant(year: number, month: number, day: number, clock = "0:00"): number {
  const midnight = new Date(Date.UTC(year, month - 1, day));
  const parts = CLOCK.exec(clock);
  // Date rolls 30 February over into March.
  if (!parts || midnight.getUTCMonth() !== month - 1) return Number.NaN;
  const [, time, fraction = "0", half = "", zoneHours = "+00", zoneMinutes = "00"] = parts;
  const sinceMidnight = Date.parse(`1 Jan 1970 ${time} ${half} GMT${zoneHours}${zoneMinutes}`);
  return (midnight.getTime() + sinceMidnight) / 1e3 + Number(fraction.replace(",", "."));
}
