import { excerpt, MatineeError } from "@matinee/core";

export interface HoldOutOptions {
  /**
   * A share of the rows; 0.1 by default. `timeSplit` also takes the last hours, days or weeks, as in `"28d"`, or the
   * first day to hold out, as a `Date` or in UTC as `"2011-11-01"`.
   */
  readonly holdout?: number | string | Date;
}

/** A share of the rows, a last span in seconds, or everything from an instant on. */
export type Holdout = { readonly share: number } | { readonly span: number } | { readonly from: number };

const SECONDS: Readonly<Record<string, number>> = { h: 3600, d: 86_400, w: 604_800 };

export function holdoutOf({ holdout = 0.1 }: HoldOutOptions, name = "holdout"): Holdout {
  if (holdout instanceof Date && !Number.isNaN(holdout.getTime())) return { from: holdout.getTime() / 1000 };
  const text = String(holdout);
  if (Number(text) > 0 && Number(text) < 1) return { share: Number(text) };
  const [, length, unit] = /^(\d+(?:\.\d+)?)([hdw])$/.exec(text) ?? [];
  if (Number(length) > 0) return { span: Number(length) * SECONDS[unit] };
  // Writing the day out again catches 31 February, which Date takes for a day in March.
  const day = new Date(text);
  if (day.toJSON()?.slice(0, 10) === text) return { from: day.getTime() / 1000 };
  const forms = "a fraction between 0 and 1, a span such as 28d or a date such as 2011-11-01";
  throw new MatineeError("BAD_OPTION", `${name} must be ${forms}, not ${excerpt(holdout)}.`);
}

export function fractionOf(options: HoldOutOptions): number {
  const holdout = holdoutOf(options);
  if ("share" in holdout) return holdout.share;
  throw new MatineeError(
    "BAD_OPTION",
    "Only the time split holds out a span or from a date. Give a share, such as 0.2.",
  );
}

/** Rounds up, but not on floating-point dust: a tenth of 30 is 3. */
export function shareOf(count: number, fraction: number): number {
  return Math.ceil(count * fraction * (1 - 1e-12));
}
