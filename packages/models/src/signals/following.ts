import { confidenceOf } from "../data/confidence.ts";
import type { Corpus } from "../data/corpus.ts";
import { type ItemNews, meanOver } from "../data/news.ts";
import { type Clock, DAY } from "./clock.ts";
import type { Reading } from "./histories.ts";
import type { Source } from "./source.ts";

export type Followed = Reading & { readonly sources: readonly Source[] };

/** A new item is taken to be this popular, against its anchors, until it has about so many events of its own. */
const [INHERITED_POPULARITY, TRUSTED_EVENTS] = [0.5, 5];
/** An event that claims to come more than this many days after all others is taken as just now. */
const FARTHEST_LEAP = 20 * 365;

/** Keeps the sources that count events, such as popularity and trends, up to date with the news. */
export class Following {
  /** In days after the fit's last event. */
  private present = 0;
  private applied = 0;
  private readonly state: Followed;
  /** For each source that follows events, what it has added up for each item. Trends are as of `present`. */
  private readonly totals: (number[] | undefined)[];
  private readonly counts: number[];

  constructor(state: Followed, corpus: Corpus) {
    this.state = state;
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
    const [from, before] = [this.applied, this.present];
    const days = events.times.slice(from).map((time) => {
      const own = clock ? (time - clock.end) / DAY : Number.NaN;
      if (!(own < this.present + FARTHEST_LEAP)) return this.present;
      this.present = Math.max(this.present, own);
      return own;
    });
    while (this.counts.length < count) this.counts.push(0);
    sources.forEach(({ follows, days: span = 1 }, at) => {
      const totals = this.totals[at];
      if (!totals) return;
      while (totals.length < count) totals.push(follows === "popularity" || follows === "trend" ? 0 : Number.NaN);
      const fading = Math.exp((before - this.present) / span);
      if (follows === "trend" && fading < 1) for (let item = 0; item < count; item++) totals[item] *= fading;
    });
    days.forEach((day, offset) => {
      const [item, nth] = [events.items[from + offset], events.nth[from + offset]];
      const liking = confidenceOf(confidence, events.ratings[from + offset], confidence.typicalWeight);
      if (!(liking > 0)) return;
      this.counts[item]++;
      sources.forEach(({ follows, days: span = 1 }, at) => {
        const totals = this.totals[at];
        if (!totals) return;
        const total = Number.isNaN(totals[item]) ? day : totals[item];
        if (follows === "popularity") totals[item] += nth === 1 ? liking : 0;
        else if (follows === "trend") totals[item] += (liking / nth ** 2) * Math.exp((day - this.present) / span);
        else if (follows === "mean") totals[item] = total + (day - total) / this.counts[item];
        else totals[item] = (follows === "first" ? Math.min : Math.max)(total, day);
      });
    });
    this.applied = events.items.length;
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
      for (let item = fitted; item < count; item++) {
        const doubt = TRUSTED_EVENTS / (TRUSTED_EVENTS + this.counts[item]);
        into[item] += doubt * INHERITED_POPULARITY * meanOver(news.anchorsOf(item), (anchor) => into[anchor]);
      }
    } else for (let item = 0; item < count; item++) into[item] = totals[item] - this.present || 0;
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
