import { countKeys, type Dataset, seedOf } from "@matinee/core";
import seedrandom from "seedrandom";
import type { Bounds, Difference } from "../results/scores.ts";
import type { Errors } from "./errors.ts";

export type UserErrors = Pick<Errors, "rmse" | "byUser">;

/** A statistic's value in each resample; undefined where it rests on too few users to resample. */
export type Resampled = Float64Array | undefined;

/** With fewer, a "95%" interval misses the truth far more often than one time in twenty. */
export const FEWEST_USERS = 15;

const RESAMPLES = 1000;
/** More users than this are dealt at random into this many groups, which are resampled in their place. */
const MOST_GROUPS = 1000;

/**
 * The percentile bootstrap (Efron 1979), drawing whole users, since one person's errors are not independent. Every
 * model meets the same resamples, so differences are paired. A handful of users gives no interval.
 */
export class UserBootstrap {
  private readonly groupOf: Int32Array;
  private readonly groups: number;
  /** For each resample, how often each group is drawn. */
  private readonly draws: Uint8Array;
  private readonly rowCounts: Int32Array;
  private readonly totals = new WeakMap<ArrayLike<number>, Float64Array>();

  /** `rowCounts` says how many rows of each user were scored, where that is not all of them. */
  constructor({ users, userIds }: Dataset, options: { readonly seed?: number; readonly rowCounts?: Int32Array } = {}) {
    const random = seedrandom.alea(`bootstrap:${seedOf(options)}`);
    const groups = Math.min(MOST_GROUPS, userIds.length);
    this.groups = groups;
    this.groupOf = new Int32Array(userIds.length).map((_, user) => (user < groups ? user : random() * groups));
    this.draws = new Uint8Array(RESAMPLES * groups);
    for (let start = 0; start < this.draws.length; start += groups) {
      for (let draw = 0; draw < groups; draw++) this.draws[start + Math.floor(random() * groups)]++;
    }
    this.rowCounts = options.rowCounts ?? countKeys(users, userIds.length);
  }

  /** Of a model's RMSE. */
  interval(errors: UserErrors): Bounds | undefined {
    return boundsOf(this.rmses(errors));
  }

  /** Of `to`'s RMSE minus `from`'s. A gain is real at this level if the whole interval is below zero. */
  difference(from: UserErrors, to: UserErrors): Bounds | undefined {
    return boundsOfChange(this.rmses(from), this.rmses(to));
  }

  /** From each model to each later one. */
  differences(models: readonly (UserErrors & { readonly name: string })[]): Difference[] {
    return differencesOf(
      models.map((model) => ({ name: model.name, value: model.rmse, resampled: this.rmses(model) })),
    );
  }

  /** The total of `sums` over the total of `counts`, each given by user. */
  means(sums: ArrayLike<number>, counts: ArrayLike<number>): Resampled {
    let users = 0;
    for (let user = 0; user < counts.length; user++) if (counts[user] > 0) users++;
    if (users < FEWEST_USERS) return undefined;
    const divisors = this.resampledTotals(counts);
    return this.resampledTotals(sums).map((total, resample) => total / Math.max(1, divisors[resample]));
  }

  private rmses({ byUser }: UserErrors): Resampled {
    return this.means(byUser, this.rowCounts)?.map(Math.sqrt);
  }

  private resampledTotals(byUser: ArrayLike<number>): Float64Array {
    const known = this.totals.get(byUser);
    if (known) return known;
    const { groups, groupOf, draws } = this;
    const byGroup = new Float64Array(groups);
    for (let user = 0; user < byUser.length; user++) byGroup[groupOf[user]] += byUser[user];
    const totals = new Float64Array(RESAMPLES).map((_, resample) => {
      let total = 0;
      for (let group = 0; group < groups; group++) total += draws[resample * groups + group] * byGroup[group];
      return total;
    });
    this.totals.set(byUser, totals);
    return totals;
  }
}

export function boundsOf(resampled: Resampled): Bounds | undefined {
  const sorted = resampled?.toSorted();
  const tail = Math.round(0.025 * RESAMPLES);
  return sorted && { low: sorted[tail - 1], high: sorted[RESAMPLES - tail] };
}

/** The change in one statistic from each model to each later one, where it has an interval. */
export function differencesOf(models: readonly { name: string; value: number; resampled: Resampled }[]): Difference[] {
  return models.flatMap((from, at) =>
    models.slice(at + 1).flatMap((to) => {
      const bounds = boundsOfChange(from.resampled, to.resampled);
      return bounds ? { from: from.name, to: to.name, change: to.value - from.value, ...bounds } : [];
    }),
  );
}

function boundsOfChange(from: Resampled, to: Resampled): Bounds | undefined {
  return boundsOf(from && to?.map((value, resample) => value - from[resample]));
}
