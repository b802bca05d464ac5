import { confidenceOf } from "../data/confidence.ts";
import type { Corpus } from "../data/corpus.ts";
import { type ItemNews, meanOver } from "../data/news.ts";
import { type Clock, DAY } from "./clock.ts";
import type { Reading } from "./histories.ts";
import type { Source } from "./source.ts";

export type Followed = Reading & { readonly sources: readonly Source[] };

/** A new item with so many events is judged half by them, and half by its anchors. */
const TRUSTED_EVENTS = 10;
/** An event that claims to come more than this many days after all others is taken as just now. */
const FARTHEST_LEAP = 30 * 365;
// After a long silence, as when an old log is brought to life, the first few events must not become every trend. So items
// age by at most this many paces between two events, and a trend keeps this share of the events that it was fitted on.
const [LONGEST_SILENCE, LEAST_MASS] = [1 / 16, 0.5];

/** Keeps the sources that count events, such as popularity and trends, up to date with the news. */
export class Following {
  /** In days after the fit's last event. */
  private present = 0;
  /** The same less the silences that were skipped. Items' times are on this clock. */
  private itemPresent = 0;
  private applied = 0;
  private readonly masses: number[];
  private readonly state: Followed;
  /** For each source that follows events, what it has added up for each item. Trends are as of `present`. */
  private readonly totals: (number[] | undefined)[];
  private readonly counts: number[];

  constructor(state: Followed, corpus: Corpus) {
    this.state = state;
    this.masses = state.sources.map(({ mass = 0 }) => mass);
    this.counts = Array.from(corpus.popularity);
    this.totals = state.sources.map(
      (source) => source.follows && Array.from(lastValuesOf(source, corpus), (value) => value * (source.mass ?? 1)),
    );
  }

  get clock(): Clock | undefined {
    const { clock } = this.state;
    return clock && { ...clock, end: clock.end + Math.round(this.present * DAY) };
  }

  catchUp({ events, count }: ItemNews): void {
    const { sources, confidence, clock } = this.state;
    while (this.counts.length < count) this.counts.push(0);
    sources.forEach(({ follows }, at) => {
      const totals = this.totals[at];
      while (totals && totals.length < count)
        totals.push(follows === "popularity" || follows === "trend" ? 0 : Number.NaN);
    });
    // What each trend's totals have yet to be multiplied by.
    const fadings = sources.map(() => 1);
    for (; this.applied < events.items.length; this.applied++) {
      const [item, nth] = [events.items[this.applied], events.nth[this.applied]];
      const liking = Math.max(0, confidenceOf(confidence, events.ratings[this.applied], confidence.typicalWeight));
      const claimed = clock ? (events.times[this.applied] - clock.end) / DAY - this.present : 0;
      const leap = claimed < FARTHEST_LEAP ? claimed : 0;
      const [passed, age] = [Math.min(Math.max(0, leap), LONGEST_SILENCE * (clock?.pace ?? 0)), Math.max(0, -leap)];
      this.present += Math.max(0, leap);
      this.itemPresent += passed;
      this.counts[item] += Math.sign(liking);
      sources.forEach(({ follows, days = 1, mass = 0 }, at) => {
        const totals = this.totals[at];
        if (totals && follows === "trend") {
          const fading = Math.min(1, Math.max(Math.exp(-passed / days), (LEAST_MASS * mass) / this.masses[at] || 0));
          const amount = (liking / nth ** 2) * Math.exp(-age / days);
          this.masses[at] = this.masses[at] * fading + amount;
          fadings[at] *= fading;
          if (fadings[at] < 1e-100) this.settle(at, fadings);
          totals[item] += amount / fadings[at];
        } else if (totals && liking > 0) {
          const day = this.itemPresent - age;
          const total = Number.isNaN(totals[item]) ? day : totals[item];
          if (follows === "popularity") totals[item] += nth === 1 ? liking : 0;
          else if (follows === "mean") totals[item] = total + (day - total) / this.counts[item];
          else totals[item] = (follows === "first" ? Math.min : Math.max)(total, day);
        }
      });
    }
    for (const at of fadings.keys()) this.settle(at, fadings);
  }

  private settle(at: number, fadings: number[]): void {
    const totals = this.totals[at] ?? [];
    for (let item = 0; fadings[at] < 1 && item < totals.length; item++) totals[item] *= fadings[at];
    fadings[at] = 1;
  }

  /** Writes a source's value for every item as it stands now. Times count from the present. */
  write(at: number, news: ItemNews, into: Float32Array): void {
    const { follows, values = [], mass = 1 } = this.state.sources[at];
    const totals = this.totals[at];
    const { fitted, count } = news;
    if (!totals) {
      into.set(values);
      for (let item = fitted; item < count; item++)
        into[item] = meanOver(news.anchorsOf(item), (anchor) => values[anchor]);
    } else if (follows === "popularity" || follows === "trend") {
      let whole = follows === "popularity" ? mass : 1e-300;
      for (let item = 0; follows === "trend" && item < count; item++) whole += totals[item];
      for (let item = 0; item < count; item++) into[item] = totals[item] > 1e-20 * whole ? totals[item] / whole : 0;
    } else for (let item = 0; item < count; item++) into[item] = totals[item] - this.itemPresent || 0;
  }

  /** For each item that came after the fit, how far it is still known by its anchors alone: 1 with no events. */
  writeNovelties({ fitted, count }: ItemNews, into: Float32Array): void {
    for (let item = fitted; item < count; item++)
      into[item - fitted] = TRUSTED_EVENTS / (TRUSTED_EVENTS + this.counts[item]);
  }

  /** The times at which a source's periods begin, counted from the present. */
  periodsOf({ values }: Source): Float32Array {
    return Float32Array.from(values ?? [], (day) => day - this.present);
  }
}

function lastValuesOf({ kind, values, links }: Source, { itemCount }: Corpus): Float32Array {
  if (kind !== "trend" || !links) return values as Float32Array;
  const last = new Float32Array(itemCount);
  for (let at = links.starts[links.starts.length - 2]; at < links.members.length; at++)
    last[links.members[at]] = links.values[at];
  return last;
}
