import { type Dataset, firstAtLeast, startsOf, type Tally } from "@matinee/core";

/** What each user has rated: entries `starts[user]` up to `starts[user + 1]`, in the narrowest arrays that fit. */
export interface History {
  readonly starts: Int32Array;
  readonly items: Uint16Array | Int32Array;
  /** Positions in `levels`. */
  readonly codes: Uint8Array | Int32Array;
  /** The distinct ratings, ascending. */
  readonly levels: Float32Array;
}

/** One user's ratings, with items as indices. */
export interface UserRatings {
  readonly items: ArrayLike<number>;
  readonly ratings: ArrayLike<number>;
  /** Unix seconds, or NaN. */
  readonly times?: ArrayLike<number>;
}

export function buildHistory(data: Dataset, counts: Int32Array, runs: Int32Array, { values }: Tally): History {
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
  return { starts, items, codes, levels: Float32Array.from(values) };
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

export function ratingsOf({ starts, items, codes, levels }: History, user: number): UserRatings {
  const [start, end] = [starts[user], starts[user + 1]];
  return {
    items: items.subarray(start, end),
    ratings: new Float32Array(end - start).map((_, at) => levels[codes[start + at]]),
  };
}

/** The levels, in units of the ratings' standard deviation from their mean. */
export function standardLevels({ levels }: History, { mean, unit }: { mean: number; unit: number }): Float32Array {
  return levels.map((level) => (level - mean) / unit);
}

/** The times in the order of the history, in whole seconds. */
export function timesByUser({ users, times }: Dataset, { starts }: History): Float64Array | undefined {
  if (!times) return undefined;
  const next = starts.slice();
  const ordered = new Float64Array(times.length);
  for (let row = 0; row < times.length; row++) ordered[next[users[row]]++] = Math.floor(times[row]);
  return ordered;
}
