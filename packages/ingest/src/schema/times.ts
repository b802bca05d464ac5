import { isMissing, parseDecimal, toSeconds } from "@matinee/core";
import { type DateOrder, parseDate, YEAR_FIRST, YEAR_LAST } from "./dates.ts";

/** Unix times, ISO dates and dates that name the month are always understood. The others need the column's evidence. */
export type TimeFormat = "standard" | "yyyymmdd" | "spreadsheet" | DateOrder;

/** With or without hhmmss. */
const YYYYMMDD = /^((?:19|20)\d\d)(0[1-9]|1[0-2])([0-3]\d)(\d{6})?$/;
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
  if (texts.length > 0 && /date|time/i.test(columnName) && texts.every(isSpreadsheetDay)) return "spreadsheet";
  const exceedsTwelve = (part: number): boolean => texts.some((text) => Number(YEAR_LAST.exec(text)?.[part]) > 12);
  if (exceedsTwelve(1) === exceedsTwelve(2)) return "standard";
  return exceedsTwelve(1) ? "day-first" : "month-first";
}

export function isAmbiguousDate(text: string, format: TimeFormat): boolean {
  return format === "standard" && YEAR_LAST.test(text);
}

/** Tells a time from a rating: a date, or a number too large for any rating scale. */
export function looksLikeTime(text: string): boolean {
  const count = parseDecimal(text);
  if (!Number.isNaN(count)) return count >= 1e7;
  return YEAR_FIRST.test(text) || YEAR_LAST.test(text) || !Number.isNaN(parseDate(text));
}

/** Unix seconds, or NaN. A time with no zone is UTC. */
export function parseTime(text: string, format: TimeFormat): number {
  if (format === "spreadsheet") return Math.round((parseDecimal(text) - SPREADSHEET_DAY_OF_EPOCH) * SECONDS_IN_DAY);
  if (format === "yyyymmdd" && YYYYMMDD.test(text)) return parseDate(text.replace(YYYYMMDD, "$1-$2-$3 $4"));
  const count = parseDecimal(GROUPED.test(text) ? text.replace(/\D/g, "") : text);
  if (!Number.isNaN(count)) return toSeconds(count);
  return parseDate(text, format === "day-first" || format === "month-first" ? format : undefined);
}
