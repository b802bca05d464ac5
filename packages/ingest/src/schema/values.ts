const MISSING = /^(|na|n\/a|#n\/a|nan|null|none|\\n)$/i;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?\d+,\d+$/;
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const WHOLE_FLOAT = /^(0|[1-9]\d*)\.0$/;

/** pandas writes the id 7 as 7.0 once its column has held a missing value. */
export function parseId(text: string): string {
  return text.endsWith(".0") && WHOLE_FLOAT.test(text) ? text.slice(0, -2) : text;
}

export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

/** NaN unless the whole text is a decimal number. */
export function parseDecimal(text: string): number {
  return DECIMAL.test(text) ? Number(text) : Number.NaN;
}

/** True of 3,5 but not of 1,250, which could be a whole number. */
export function hasDecimalComma(text: string): boolean {
  return WITH_COMMA.test(text) && !MAYBE_THOUSANDS.test(text);
}

/** NaN unless the text is a number that 32 bits can hold. */
export function parseRating(text: string, decimalComma: boolean): number {
  const rating = parseDecimal(decimalComma || hasDecimalComma(text) ? text.replace(",", ".") : text);
  return Number.isFinite(Math.fround(rating)) ? rating : Number.NaN;
}

/** 114709 for tt0114709, with or without its prefix. */
export function parseImdbId(text: string): number | undefined {
  const id = Number(text.replace(/^tt/, ""));
  return id > 0 ? id : undefined;
}

/** Empty where the row or the table lacks that column. */
export function fieldAt(row: readonly string[], position: number | undefined): string {
  return position === undefined ? "" : (row[position] ?? "");
}
