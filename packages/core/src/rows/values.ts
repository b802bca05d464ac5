const MISSING = /^(|na|n\/a|#n\/a|nan|null|none|\\n)$/i;
const NO_ID = /^(|NA|N\/A|NaN|nan|null|NULL|None|\\N)$/;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

/** Stricter than `isMissing`, since someone may be called Nan. */
export function isNoId(text: string): boolean {
  return NO_ID.test(text);
}

/** NaN unless the whole text is a decimal number. */
export function parseDecimal(text: string): number {
  return DECIMAL.test(text) ? Number(text) : Number.NaN;
}

/** Whether it is a number that 32 bits can hold. */
export function isRating(rating: unknown): boolean {
  return typeof rating === "number" && Number.isFinite(Math.fround(rating));
}

/** 114709 for tt0114709, with or without its prefix. */
export function parseImdbId(text: string): number | undefined {
  const id = Number(text.replace(/^tt/, ""));
  return id > 0 ? id : undefined;
}

/** A number in any form that a database driver gives, or else NaN. */
export function numberOf(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value === "bigint" || typeof value === "boolean") return Number(value);
  return typeof value === "string" ? parseDecimal(value.trim()) : Number.NaN;
}

export function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && isMissing(value.trim()));
}
