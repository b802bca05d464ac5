import { isMissing, parseDecimal } from "@matinee/core";

const WITH_COMMA = /^[+-]?\d+,\d+$/;
const GROUPING_BLANK = /(?<=\d)\s(?=\d{3}(?!\d))/g;
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** True of 3,5 but not of 1,250, which could be a whole number. */
export function hasDecimalComma(text: string): boolean {
  return WITH_COMMA.test(text) && !MAYBE_THOUSANDS.test(text);
}

/** NaN unless the text is a number that 32 bits can hold. */
export function parseRating(text: string, decimalComma: boolean): number {
  const rating = parseDecimal(decimalComma || hasDecimalComma(text) ? text.replace(",", ".") : text);
  return Number.isFinite(Math.fround(rating)) ? rating : Number.NaN;
}

/** As `parseRating`, but an event with no weight counts once. */
export function parseWeight(text: string, decimalComma: boolean): number {
  return isMissing(text) ? 1 : parseRating(text.replace(GROUPING_BLANK, ""), decimalComma);
}

/** Empty where the row or the table lacks that column. */
export function fieldAt(row: readonly string[], position: number | undefined): string {
  return position === undefined ? "" : (row[position] ?? "");
}
