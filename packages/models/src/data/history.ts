import { type Dataset, type Feedback, firstAtLeast, type RatedDataset, startsOf, type Tally } from "@matinee/core";
import { longestRow } from "../maths/sparse.ts";

/** Whole Unix seconds. Only the wider array can hold NaN, for an event with no time. */
export type Times = Uint32Array | Float64Array;

/**
 * Each user's events, entries `starts[user]` up to `starts[user + 1]`, in the narrowest arrays that fit. An event with
 * no rating has a rating of 1.
 */
export interface RatingMatrix {
  readonly starts: Int32Array;
  readonly items: Uint16Array | Int32Array;
  /** Positions in `levels`. */
  readonly codes: Uint8Array | Int32Array;
  /** The distinct ratings, ascending. */
  readonly levels: Float32Array;
  readonly weights?: Float32Array;
}

/** The same in time order. Ties keep the order of the rows, and events with no time come last. */
export interface History extends RatingMatrix {
  readonly times?: Times;
}

/** One user's events in time order, with items as indices. */
export interface UserHistory {
  readonly items: ArrayLike<number>;
  readonly ratings: ArrayLike<number>;
  readonly weights?: ArrayLike<number>;
  readonly times?: ArrayLike<number>;
  /** True where the order says nothing, as in a list of ratings with no times. */
  readonly unordered?: boolean;
}

/** Keeps each user's events in the order of the rows. `runs` are the starts of the stretches of one user each. */
export function buildMatrix(data: RatedDataset, counts: Int32Array, runs: Int32Array, { values }: Tally): RatingMatrix {
  const { length } = data.ratings;
  const items = data.itemIds.length <= 2 ** 16 ? new Uint16Array(length) : new Int32Array(length);
  const codes = values.length <= 2 ** 8 ? new Uint8Array(length) : new Int32Array(length);
  const starts = startsOf(counts);
  const next = starts.slice();
  const codeOf = encoder(values);
  const { users, items: fromItems, ratings } = data;
  for (let run = 0; run + 1 < runs.length; run++) {
    const end = runs[run + 1];
    let at = next[users[end - 1]];
    for (let row = runs[run]; row < end; row++, at++) {
      items[at] = fromItems[row];
      codes[at] = codeOf(ratings[row]);
    }
    next[users[end - 1]] = at;
  }
  const weights = data.weights && groupByUser(users, starts, data.weights, new Float32Array(length));
  return { starts, items, codes, levels: Float32Array.from(values), weights };
}

/** Finds a rating's position among the levels: by a table of equal steps, and by search where levels crowd. */
function encoder(levels: readonly number[]): (rating: number) => number {
  const ascending = Float64Array.from(levels);
  const lowest = ascending[0];
  const steps = 4 * ascending.length;
  const perUnit = steps / (ascending[ascending.length - 1] - lowest || 1);
  const firstAtStep = new Int32Array(steps + 1);
  for (let code = ascending.length - 1; code >= 0; code--)
    firstAtStep[((ascending[code] - lowest) * perUnit) | 0] = code;
  return (rating) => {
    const code = firstAtStep[((rating - lowest) * perUnit) | 0];
    return ascending[code] === rating ? code : firstAtLeast(ascending, rating, code);
  };
}

function groupByUser<Into extends Float32Array | Times>(
  users: Int32Array,
  starts: Int32Array,
  values: Float32Array | Float64Array,
  into: Into,
): Into {
  const next = starts.slice();
  for (let row = 0; row < values.length; row++) into[next[users[row]]++] = values[row];
  return into;
}

/** The rows' times, in the order of their matrix. */
export function timesByUser({ users, times }: RatedDataset, { starts }: RatingMatrix): Times | undefined {
  if (!times) return undefined;
  let narrow = true;
  for (let row = 0; narrow && row < times.length; row++) narrow = times[row] >= 0 && times[row] < 2 ** 32;
  // Storing in whole numbers rounds down.
  if (narrow) return groupByUser(users, starts, times, new Uint32Array(times.length));
  return groupByUser(users, starts, times.map(Math.floor), new Float64Array(times.length));
}

/** Sorts each user's events in place. */
export function sortByTime(history: History & { readonly times: Times }): History {
  const { starts, items, codes, weights, times } = history;
  const [keys, spare] = [0, 1].map(() => new Float64Array(longestRow(starts)));
  const order = new Int32Array(keys.length);
  const columns = weights ? [items, codes, times, weights] : [items, codes, times];
  for (let user = 0; user + 1 < starts.length; user++) {
    const start = starts[user];
    const count = starts[user + 1] - start;
    if (!orderByTime(times.subarray(start, start + count), order, keys)) continue;
    for (const column of columns) {
      spare.set(column.subarray(start, start + count));
      for (let at = 0; at < count; at++) keys[at] = spare[order[at]];
      column.set(keys.subarray(0, count), start);
    }
  }
  return history;
}

/** Writes the positions of whole-second times in the order of a history. False, with nothing written, if they are in it. */
export function orderByTime(
  times: Times,
  order: Int32Array,
  keys: Float64Array = new Float64Array(times.length),
): boolean {
  const count = times.length;
  let ascending = 1;
  while (ascending < count && times[ascending - 1] <= times[ascending]) ascending++;
  if (ascending >= count) return false;
  let earliest = Infinity;
  for (let at = 0; at < count; at++) if (times[at] < earliest) earliest = times[at];
  // With the position in the low part of each key, a native sort does it, several times quicker than a comparator.
  const latest = Math.floor(2 ** 53 / count) - 1;
  for (let at = 0; at < count; at++)
    keys[at] = (Number.isNaN(times[at]) ? latest : Math.min(latest, times[at] - earliest)) * count + at;
  keys.subarray(0, count).sort();
  for (let at = 0; at < count; at++) order[at] = keys[at] - Math.floor(keys[at] / count) * count;
  return true;
}

const COLUMNS = ["users", "items", "ratings", "weights", "times", "kinds"] as const;

/** A dataset's events, or one user's, in the order of a history and with its whole seconds. */
export function inTimeOrder<Events extends Dataset | UserHistory>(events: Events): Events {
  if (!events.times) return events;
  const times = Float64Array.from(events.times, Math.floor);
  const order = new Int32Array(times.length);
  const sorted = { ...events, times };
  if (!orderByTime(times, order)) return sorted;
  const columns = sorted as unknown as Record<string, number[] | undefined>;
  for (const key of COLUMNS) columns[key] &&= columns[key].map((_, at, column) => column[order[at]]);
  return sorted;
}

export function historyOf({ starts, items, codes, levels, weights, times }: History, user: number): UserHistory {
  const [start, end] = [starts[user], starts[user + 1]];
  const ratings = new Float32Array(end - start);
  for (let at = start; at < end; at++) ratings[at - start] = levels[codes[at]];
  return {
    items: items.subarray(start, end),
    ratings,
    weights: weights?.subarray(start, end),
    times: times?.subarray(start, end),
  };
}

/** The same events, at these positions and in this order. */
export function selectEvents(
  { items, ratings, weights, times, unordered }: UserHistory,
  positions: ArrayLike<number>,
): UserHistory {
  const select = (values: ArrayLike<number>): number[] => {
    const selected: number[] = [];
    for (let at = 0; at < positions.length; at++) selected.push(values[positions[at]]);
    return selected;
  };
  return {
    items: select(items),
    ratings: select(ratings),
    weights: weights && select(weights),
    times: times && select(times),
    unordered,
  };
}

/** Both histories as one, in time order. Of ratings, a pair's latest stands. */
export function joinHistories(earlier: UserHistory, later: UserHistory, feedback: Feedback): UserHistory {
  const [first, count] = [earlier.items.length, earlier.items.length + later.items.length];
  const join = (key: "items" | "ratings" | "weights" | "times"): number[] => {
    const [values, before, after] = [new Array<number>(count).fill(Number.NaN), earlier[key], later[key]];
    for (let at = 0; before && at < first; at++) values[at] = before[at];
    for (let at = first; after && at < count; at++) values[at] = after[at - first];
    return values;
  };
  const [items, ratings, weights, times] = [join("items"), join("ratings"), join("weights"), join("times")];
  const timed = times.some((time) => !Number.isNaN(time));
  // What was given with no time stays where it came: after all that the history held by then.
  let latest = -Number.MAX_VALUE;
  const keys = times.map((time) => {
    if (time > latest) latest = time;
    return Number.isNaN(time) ? latest : time;
  });
  const order = items.map((_, at) => at).sort((a, b) => keys[a] - keys[b]);
  const lastOf = new Map<number, number>();
  for (const at of order) lastOf.set(items[at], at);
  const kept = feedback === "ratings" ? order.filter((at) => lastOf.get(items[at]) === at) : order;
  return selectEvents({ items, ratings, weights, times: timed ? times : undefined }, kept);
}

/** The levels, in units of the ratings' standard deviation from their mean. */
export function standardLevels({ levels }: RatingMatrix, { mean, unit }: { mean: number; unit: number }): Float32Array {
  return levels.map((level) => (level - mean) / unit);
}
