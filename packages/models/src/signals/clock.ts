export const DAY = 86_400;

export interface Clock {
  /** The time of the last training event, in Unix seconds. */
  readonly end: number;
  /** The days that the last tenth of the events took. Every decay is a multiple of it. */
  readonly pace: number;
}

const YEAR = 365 * DAY;
const MOST_SAMPLED = 200_000;

/** Undefined unless the events have at least two times. */
export function clockOf(times: Float64Array | undefined, pace?: number): Clock | undefined {
  if (!times) return undefined;
  const sample = sortedTimes(times);
  const [early, late] = [0.01, 0.99].map((share) => sample[Math.floor(share * (sample.length - 1))]);
  // A mistyped year must not become the present.
  const latest = late + Math.max(late - early, YEAR);
  let [start, end] = [Infinity, -Infinity];
  for (let row = 0; row < times.length; row++) {
    if (times[row] < start) start = times[row];
    if (times[row] > end && !(times[row] > latest)) end = times[row];
  }
  if (!(Math.floor(start) < Math.floor(end))) return undefined;
  const days = (Math.max(0, end - (sample[Math.floor(0.9 * sample.length)] ?? start)) || (end - start) / 10) / DAY;
  return { end: Math.floor(end), pace: pace ?? Number(days.toPrecision(3)) };
}

/** An even sample of the known times, ascending. */
export function sortedTimes(times: Float64Array): Float64Array {
  const stride = Math.ceil(times.length / MOST_SAMPLED);
  const sample = new Float64Array(Math.ceil(times.length / stride)).map((_, at) => times[at * stride]);
  return sample.filter((time) => !Number.isNaN(time)).sort();
}
