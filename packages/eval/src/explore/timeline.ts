import { type Dataset, firstAtLeast } from "@matinee/core";
import { timeRange } from "../overview.ts";
import type { Timeline } from "./schema.ts";

interface Period {
  readonly unit: Timeline["unit"];
  /** The number of the period that holds a time. */
  numberOf(time: number): number;
  startOf(number: number): number;
}

const DAY = 86_400;
/** More bars than this are too thin to read. */
const MOST_PERIODS = 100;

/** Shortest first. 5 January 1970 was a Monday. */
const PERIODS: readonly Period[] = [
  ofSeconds("hour", 3600),
  ofSeconds("day", DAY),
  ofSeconds("week", 7 * DAY, 4 * DAY),
  ofMonths("month", 1),
  ofMonths("year", 12),
];

/** Events in each period, of the shortest kind that keeps the periods few. Undefined without times. */
export function timelineOf(data: Dataset): Timeline | undefined {
  const { times } = data;
  const range = timeRange(data);
  if (!times || !range) return undefined;
  const lengthIn = ({ numberOf }: Period): number => numberOf(range.last) - numberOf(range.first) + 1;
  const period = PERIODS.find((period) => lengthIn(period) <= MOST_PERIODS) ?? PERIODS[PERIODS.length - 1];
  const first = period.numberOf(range.first);
  const starts = Float64Array.from({ length: lengthIn(period) }, (_, at) => period.startOf(first + at));
  const counts = new Int32Array(starts.length);
  for (let row = 0; row < times.length; row++) {
    if (!Number.isNaN(times[row])) counts[firstAtLeast(starts, Math.floor(times[row]) + 1) - 1]++;
  }
  return { ...range, unit: period.unit, periods: Array.from(starts, (start, at) => ({ start, count: counts[at] })) };
}

function ofSeconds(unit: Period["unit"], length: number, origin = 0): Period {
  return {
    unit,
    numberOf: (time) => Math.floor((time - origin) / length),
    startOf: (number) => origin + number * length,
  };
}

function ofMonths(unit: Period["unit"], months: number): Period {
  return {
    unit,
    numberOf: (time) => {
      const date = new Date(1000 * time);
      return Math.floor((12 * date.getUTCFullYear() + date.getUTCMonth()) / months);
    },
    startOf: (number) => new Date(0).setUTCFullYear(0, number * months) / 1000,
  };
}
