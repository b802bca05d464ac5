import { firstAtLeast } from "@matinee/core";
import type { History } from "../history.ts";
import type { Arena } from "../kernels/arena.ts";
import { longestRow, type Sparse } from "../kernels/sparse.ts";

/** The ratings user by user; in time order where there are times. */
export interface Observations extends Sparse {
  readonly values: Float32Array;
  /** Whole seconds; empty when there are none. */
  readonly times: Float64Array;
}

/** `valueOfLevel` gives what the sampler should see for each of the history's levels. */
export function observe(
  arena: Arena,
  history: Omit<History, "levels">,
  valueOfLevel: ArrayLike<number>,
  timesByUser?: Float64Array,
): Observations {
  const { starts, items, codes } = history;
  const members = arena.ints(items.length);
  const values = arena.floats(items.length);
  const sorter = new TimeSorter(longestRow(starts));
  for (let user = 0; user + 1 < starts.length; user++) {
    const start = starts[user];
    const end = starts[user + 1];
    const places = timesByUser && sorter.sort(timesByUser.subarray(start, end));
    for (let at = start; at < end; at++) {
      const place = places ? start + places[at - start] : at;
      members[place] = items[at];
      values[place] = valueOfLevel[codes[at]];
    }
  }
  return { starts: arena.copy(starts), members, values, times: timesByUser ?? new Float64Array() };
}

/** Reuses its working space from one user to the next. */
class TimeSorter {
  private readonly unsorted: Float64Array;
  private readonly taken: Int32Array;
  private readonly places: Int32Array;

  constructor(longest: number) {
    this.unsorted = new Float64Array(longest);
    this.taken = new Int32Array(longest);
    this.places = new Int32Array(longest);
  }

  /** Sorts in place, NaN last and ties in their order. Returns where each time went, or nothing if none moved. */
  sort(times: Float64Array): Int32Array | undefined {
    let ascending = 1;
    while (times[ascending - 1] <= times[ascending]) ascending++;
    if (ascending >= times.length) return undefined;
    const { unsorted, taken, places } = this;
    unsorted.set(times);
    taken.fill(0, 0, times.length);
    // A native sort and a search are several times quicker than a sort with a comparator.
    times.sort();
    for (let at = 0; at < times.length; at++) {
      const first = firstAtLeast(times, Number.isNaN(unsorted[at]) ? Infinity : unsorted[at]);
      places[at] = first + taken[first]++;
    }
    return places;
  }
}
