// The sources of each model that is made of signals, with its own plain mix. `auto` reads the same tables in more ways.

import { sum } from "@matinee/core";
import type { Corpus } from "../data/corpus.ts";
import { roundUp } from "../runtime/arena.ts";
import type { Clock } from "./clock.ts";
import { type EaseSettings, easeLinks } from "./ease.ts";
import type { Events } from "./events.ts";
import { graphLinks, lowRankParts } from "./graph.ts";
import { affordableLinks } from "./links.ts";
import type { Signals } from "./lister.ts";
import { followCounts, logOdds } from "./sequence.ts";
import type { Source } from "./source.ts";
import type { Timeline } from "./trends.ts";

const NOMINEES = 100;
const SUBSPACE_ROUNDS = 4;
const HEAD = 4096;
/** In paces. */
const RECENT = 6;

export function signalsOf({ confidence, clock }: Events, sources: readonly Source[], head: number = HEAD): Signals {
  return { sources, confidence, clock, recentDays: RECENT * (clock?.pace ?? 1), head };
}

/** Too slight to outweigh any other signal. */
export function popularSource({ interest, corpus }: Events): Source {
  const values = interest.item.map((total) => total / corpus.userCount);
  return {
    name: "popular",
    kind: "item",
    values,
    follows: "popularity",
    mass: corpus.userCount,
    signals: [{ nominees: 20, weight: 1e-6 }],
  };
}

export interface GraphSettings {
  readonly links: number;
  readonly power: number;
  readonly sharpening: number;
  readonly rank: number;
  readonly lowRankWeight: number;
}

/** No table of factors holds more numbers than this, unless that leaves it under 16 for each row. */
const MOST_FACTOR_ENTRIES = 2 ** 25;

export function affordableFactors({ userCount, itemCount }: Corpus, wanted: number): number {
  const affordable = Math.max(16, Math.floor(MOST_FACTOR_ENTRIES / Math.max(userCount, itemCount) / 8) * 8);
  return Math.min(affordable, roundUp(wanted, 8));
}

export function graphDefaults(corpus: Corpus): GraphSettings {
  const fewer = Math.min(corpus.userCount, corpus.itemCount);
  return {
    links: affordableLinks(corpus.itemCount, 200),
    power: 0.4,
    sharpening: 0.6,
    rank: fewer < 100 ? 0 : affordableFactors(corpus, Math.min(384, fewer / 100)),
    lowRankWeight: 0.15,
  };
}

/** `coarser` ranks come from the same iteration, and have no weight. */
export async function graphSources(events: Events, settings: GraphSettings, coarser: number[] = []): Promise<Source[]> {
  const { power, sharpening, rank, lowRankWeight } = settings;
  const links = await graphLinks(events, Math.min(settings.links, events.corpus.itemCount), power, sharpening);
  const ranks = [roundUp(rank, 8), ...coarser.filter((width) => width < rank)];
  const parts = rank > 0 ? await lowRankParts(events, ranks, power, SUBSPACE_ROUNDS) : [];
  return [
    { name: "graph", kind: "links", links, likeness: 1, signals: [{ nominees: NOMINEES, weight: 1 }] },
    ...parts.map((part, at) => ({
      ...part,
      name: "low rank",
      signals: [at === 0 ? { weight: lowRankWeight } : {}],
    })),
  ];
}

const MOST_DENSE = 5000;

/** A dense block costs its size cubed. This allows so many multiplications for each event. */
export function affordableDense(eventCount: number, multiplications = 4e4): number {
  return Math.min(MOST_DENSE, Math.round(Math.cbrt(multiplications * eventCount)));
}

export function easeDefaults({ itemCount, eventCount, popularity }: Corpus): EaseSettings {
  return {
    penalty: Math.round(50 + 0.4 * (sum(popularity) / itemCount)),
    links: affordableLinks(itemCount, 500),
    dense: itemCount <= MOST_DENSE ? itemCount : affordableDense(eventCount),
  };
}

export async function easeSource(events: Events, settings: EaseSettings, headOnly = false): Promise<Source> {
  const links = await easeLinks(
    events,
    { ...settings, links: Math.min(settings.links, events.corpus.itemCount) },
    headOnly,
  );
  return { name: "ease", kind: "links", links, likeness: 1, signals: [{ nominees: NOMINEES, weight: 1 }] };
}

export interface SequenceSettings {
  readonly window: number;
  readonly decay: number;
  readonly smoothing: number;
  readonly links: number;
}

/** An event d steps later counts d to the minus this. */
export const FOLLOW_POWER = 0.75;

export function sequenceDefaults({ itemCount, eventCount, userCount }: Corpus): SequenceSettings {
  return {
    window: eventCount / userCount > 40 ? 20 : 10,
    decay: 0.6,
    smoothing: 1.5,
    links: affordableLinks(itemCount, 500),
  };
}

export async function sequenceSource(
  events: Events,
  { window, decay, smoothing, links: kept }: SequenceSettings,
): Promise<Source> {
  const counts = await followCounts(
    events,
    { before: 0, after: window, power: FOLLOW_POWER },
    Math.min(kept, events.corpus.itemCount),
  );
  const signals = [{ stepRate: -Math.log(decay), nominees: NOMINEES, weight: 1 }];
  return { name: "sequence", kind: "links", links: logOdds(counts, smoothing), likeness: 1, signals };
}

const TREND_PERIODS = 32;

export function trendSource(timeline: Timeline, days: number): Source {
  return { name: "trending", ...timeline.trend(days, TREND_PERIODS), signals: [{ nominees: NOMINEES, weight: 1 }] };
}

export function trendDays({ pace }: Clock): number {
  return Number((pace / 4).toPrecision(2));
}

/** Without times, recency goes by the order of the rows. Once all has faded, the counts still lead popularity. */
export function againSource({ clock }: Events): Source {
  const signals = [{ amount: "recentCount" as const, stepRate: clock ? 0 : 0.01, nominees: NOMINEES, weight: 1 }];
  return { name: "again", kind: "own", signals: [...signals, { amount: "count", weight: 2e-6 }] };
}
