import { firstAtLeast, groupRows, startsOf, sum } from "@matinee/core";
import { confidenceOf } from "../data/confidence.ts";
import { type Clock, DAY, sortedTimes } from "./clock.ts";
import type { Events } from "./events.ts";
import type { Links, Source } from "./source.ts";

type Table = Omit<Source, "name" | "signals">;

/** The most items that a period lists, save the last of a trend. */
const MOST_PER_PERIOD = 1500;

/** Each timed event that is no dislike: its item, its liking, and its time in days after the last. */
export class Timeline {
  private readonly itemCount: number;
  private readonly items: Int32Array;
  private readonly amounts: Float32Array;
  private readonly days: Float64Array;

  constructor({ corpus, confidence }: Events, { end }: Clock) {
    const { starts, items, codes, levels, times = [] } = corpus.history;
    const likings = levels.map((rating) => confidenceOf(confidence, rating, confidence.typicalWeight));
    const [kept, amounts, days] = [
      new Int32Array(times.length),
      new Float32Array(times.length),
      new Float64Array(times.length),
    ];
    // One user's repeats of an item fade, so that no one person can make a trend.
    const [lastUser, repeats] = [new Int32Array(corpus.itemCount).fill(-1), new Int32Array(corpus.itemCount)];
    let count = 0;
    for (let user = 0; user < corpus.userCount; user++) {
      for (let at = starts[user + 1] - 1; at >= starts[user]; at--) {
        const item = items[at];
        if (!(likings[codes[at]] > 0) || !(times[at] <= end)) continue;
        repeats[item] = lastUser[item] === user ? repeats[item] + 1 : 1;
        lastUser[item] = user;
        kept[count] = item;
        amounts[count] = likings[codes[at]] / repeats[item] ** 2;
        days[count++] = (times[at] - end) / DAY;
      }
    }
    this.itemCount = corpus.itemCount;
    this.items = kept.subarray(0, count);
    this.amounts = amounts;
    this.days = days.subarray(0, count);
  }

  /** Each item's share of the events, where one that is `days` old counts 1 / e. */
  shares(days: number): Table {
    const sums = new Float64Array(this.itemCount);
    for (let at = 0; at < this.items.length; at++)
      sums[this.items[at]] += this.amounts[at] * Math.exp(this.days[at] / days);
    return { kind: "item", values: toShares(sums), follows: "trend", mass: sum(sums), days };
  }

  /** Each item's first, mean and last time. */
  spans(): Record<"first" | "mean" | "last", Float32Array> {
    const [first, totals, counts] = [0, 0, 0].map(() => new Float32Array(this.itemCount));
    const last = new Float32Array(this.itemCount).fill(-Infinity);
    this.items.forEach((item, at) => {
      first[item] = Math.min(first[item], this.days[at]);
      last[item] = Math.max(last[item], this.days[at]);
      totals[item] += this.days[at];
      counts[item]++;
    });
    return {
      first,
      mean: totals.map((total, item) => total / counts[item] || 0),
      last: last.map((time, item) => Math.max(time, first[item])),
    };
  }

  /** `shares` as they stood at the end of each period, each of which serves from then on. */
  trend(days: number, periods: number): Table {
    const { ends, starts, rows } = this.cut(periods);
    const sums = new Float64Array(this.itemCount);
    const lists = Array.from(ends, (end, period) => {
      const fading = Math.exp(((ends[period - 1] ?? end) - end) / days);
      for (let item = 0; item < sums.length; item++) sums[item] *= fading;
      for (const at of rows.subarray(starts[period], starts[period + 1]))
        sums[this.items[at]] += this.amounts[at] * Math.exp((this.days[at] - end) / days);
      return leaders(toShares(sums), period + 1 < ends.length ? MOST_PER_PERIOD : Infinity);
    });
    return {
      kind: "trend",
      links: joinRows(lists),
      values: Float32Array.from(ends),
      follows: "trend",
      mass: sum(sums),
      days,
    };
  }

  /** Each item's share of the events in each period and those beside it, which count half for each step away. */
  periods(periods: number): Table {
    const { ends, starts, rows } = this.cut(periods);
    const lists = Array.from(ends, (_, period) => {
      const sums = new Float64Array(this.itemCount);
      for (let other = Math.max(0, period - 3); other < Math.min(ends.length, period + 4); other++) {
        const weight = 0.5 ** Math.abs(other - period);
        for (const at of rows.subarray(starts[other], starts[other + 1]))
          sums[this.items[at]] += weight * this.amounts[at];
      }
      return leaders(toShares(sums), 4 * MOST_PER_PERIOD);
    });
    const begins = Float32Array.from(
      ends,
      (end, period) => ((ends[period - 1] ?? end) + this.earliestOf(rows, starts, period)) / 2,
    );
    return { kind: "period", links: joinRows(lists), values: begins };
  }

  private earliestOf(rows: Int32Array, starts: Int32Array, period: number): number {
    return rows.subarray(starts[period], starts[period + 1]).reduce((least, at) => Math.min(least, this.days[at]), 0);
  }

  /** Periods of about as many events each. The last ends at 0. */
  private cut(periods: number): { ends: Float64Array; starts: Int32Array; rows: Int32Array } {
    const sample = sortedTimes(this.days);
    const quantiles = Array.from(
      { length: periods - 1 },
      (_, at) => sample[Math.floor(((at + 1) * sample.length) / periods)] ?? 0,
    );
    const ends = Float64Array.from(new Set([...quantiles, 0]));
    const periodOf = new Int32Array(this.days.length).map((_, at) => firstAtLeast(ends, this.days[at]));
    return { ends, ...groupRows(periodOf, ends.length) };
  }
}

function toShares(sums: Float64Array): Float32Array {
  const total = sum(sums);
  const shares = new Float32Array(sums.length);
  for (let item = 0; item < sums.length; item++) if (sums[item] > 1e-20 * total) shares[item] = sums[item] / total;
  return shares;
}

interface Row {
  readonly members: number[];
  readonly values: number[];
}

function leaders(shares: Float32Array, most: number): Row {
  const present = shares.filter((share) => share > 0);
  const bar = present.length > most ? present.sort()[present.length - most - 1] : 0;
  const members: number[] = [];
  for (let item = 0; item < shares.length; item++) if (shares[item] > bar) members.push(item);
  return { members, values: members.map((item) => shares[item]) };
}

function joinRows(rows: readonly Row[]): Links {
  return {
    starts: startsOf(rows.map(({ members }) => members.length)),
    members: Int32Array.from(rows.flatMap(({ members }) => members)),
    values: Float32Array.from(rows.flatMap(({ values }) => values)),
  };
}
