import { sum } from "@matinee/core";
import type { Corpus } from "../../data/corpus.ts";
import type { Goal } from "../../data/inner-split.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { BIAS_DIMENSIONS, embed } from "../../maths/embedding.ts";
import { copyOut } from "../../runtime/arena.ts";
import { alternate, type IalsOptions, type Loss, lossFor, widthOf } from "../../signals/als.ts";
import { type Clock, clockOf } from "../../signals/clock.ts";
import { type EaseSettings, headOf } from "../../signals/ease.ts";
import type { Events } from "../../signals/events.ts";
import { affordableLinks } from "../../signals/links.ts";
import {
  affordableDense,
  affordableFactors,
  againSource,
  easeDefaults,
  easeSource,
  FOLLOW_POWER,
  type GraphSettings,
  graphDefaults,
  graphSources,
  popularSource,
  type SequenceSettings,
  sequenceDefaults,
  sequenceSource,
  trendDays,
  trendSource,
} from "../../signals/parts.ts";
import { embedLinks, followCounts, normaliseCounts, squareLinks } from "../../signals/sequence.ts";
import type { Signal, Source } from "../../signals/source.ts";
import { tagVectors } from "../../signals/tags.ts";
import { Timeline } from "../../signals/trends.ts";
import type { FitContext } from "../algorithm.ts";
import type { Effort } from "../effort.ts";

/** The signals that suit the data's shape. It is drawn up once, so that inner splits and the whole set get the same. */
export interface Recipe {
  readonly goal: Goal;
  readonly effort: Effort;
  readonly pace?: number;
  readonly graph: GraphSettings;
  readonly ease?: EaseSettings;
  readonly als: readonly Loss[];
  readonly sequence?: SequenceSettings;
  readonly repeats: boolean;
  readonly tags: boolean;
  readonly ratings: boolean;
}

/** Of the events. */
const FEWEST_REPEATS = 0.02;

export function recipeFor(training: TrainingSet, goal: Goal, effort: Effort): Recipe {
  const corpus = training.corpus();
  const graph = graphDefaults(corpus);
  return {
    goal,
    effort,
    pace: clockOf(training.data.times)?.pace,
    graph: effort === "fast" ? { ...graph, links: Math.min(graph.links, 64), sharpening: 0, rank: 0 } : graph,
    ease: easeFor(corpus, effort),
    als: alsFor(corpus, effort),
    sequence: goal === "random" ? undefined : sequenceDefaults(corpus),
    repeats: sum(corpus.popularity) < (1 - FEWEST_REPEATS) * corpus.eventCount,
    tags: tagVectors(corpus) !== undefined,
    ratings: corpus.feedback === "ratings" && corpus.scale.min < corpus.scale.max,
  };
}

/** EASE adds to the other signals only where one dense block, of a cost in line with the events, holds most of them. */
function easeFor(corpus: Corpus, effort: Effort): EaseSettings | undefined {
  const dense = affordableDense(corpus.eventCount, effort === "fast" ? 5e3 : undefined);
  return headOf(corpus.popularity, dense).length > 0 ? { ...easeDefaults(corpus), dense } : undefined;
}

/** With so many users and items, tastes are many and each is thinly seen: more factors, held back less. */
const FEWEST_WIDE = 20_000;
const MOST_EVENTS_FOR_FAST = 300_000;

/** At the best effort, others that weigh unmet items differently join the first, since they err differently. */
function alsFor(corpus: Corpus, effort: Effort): Loss[] {
  if (effort === "fast" && corpus.eventCount > MOST_EVENTS_FOR_FAST) return [];
  const fewer = Math.min(corpus.userCount, corpus.itemCount);
  const lossWith = (width: number, options: IalsOptions): Loss =>
    lossFor(corpus, {
      factors: Math.min(fewer, affordableFactors(corpus, width) - BIAS_DIMENSIONS),
      rounds: 6,
      ...options,
    });
  const first = fewer > FEWEST_WIDE ? lossWith(256, { penalty: 0.0015 }) : lossWith(64, {});
  if (effort !== "best") return [first];
  const { background, penalty } = first;
  return [
    first,
    lossWith(64, { background: 3 * background, penalty: 2 * penalty }),
    lossWith(32, { background: background / 3, penalty }),
    lossWith(128, { background: background / 6, penalty: 4 * penalty }),
  ];
}

/** Signals that heed only the last event, the last few, and the last few dozen. */
const [LAST, LAST_FEW, LAST_DOZENS] = [10, 0.4, 0.05];

export async function learnSources(events: Events, recipe: Recipe, context: FitContext): Promise<Source[]> {
  const { goal, pace } = recipe;
  const recent: Signal[] =
    goal === "next"
      ? [{ stepRate: LAST_FEW, nominees: 30 }, { stepRate: LAST_DOZENS }]
      : goal === "future" && pace
        ? [{ dayRate: 1 / pace, nominees: 30 }, { stepRate: LAST_DOZENS }]
        : [];
  const alsoRecent = (source: Source): Source => ({ ...source, signals: [...source.signals, ...recent] });
  const [graph, ...lowRank] = await graphSources(events, recipe.graph, [32, 128]);
  const sources = [popularSource(events), alsoRecent(graph), ...lowRank];
  if (recipe.ease) sources.push(alsoRecent({ ...(await easeSource(events, recipe.ease, true)), likeness: 0 }));
  for (const [at, loss] of recipe.als.entries()) {
    const source = await alsSource(events, loss, context);
    const lately = goal === "random" ? [] : [{ stepRate: goal === "next" ? LAST_FEW / 2 : LAST_DOZENS }];
    sources.push(at === 0 ? { ...source, likeness: 2, signals: [{ nominees: 50, weight: 1 }, ...lately] } : source);
  }
  if (recipe.sequence) sources.push(...(await sequenceSources(events, recipe.sequence, recipe)));
  if (events.clock && goal !== "random") sources.push(...timeSources(events, events.clock, goal));
  if (recipe.repeats) sources.push(...repeatSources(events));
  if (recipe.tags) {
    const empty = {
      starts: new Int32Array(events.corpus.itemCount + 1),
      members: new Int32Array(),
      values: new Float32Array(),
    };
    const signals = goal === "next" ? [{}, { stepRate: LAST }, { stepRate: LAST_FEW }] : [{}];
    sources.push({ name: "tags", kind: "tags", links: tagVectors(events.corpus) ?? empty, likeness: 0.8, signals });
  }
  if (recipe.ratings) sources.push({ name: "predicted rating", kind: "rating", signals: [{}] });
  return sources;
}

const FOLD_IN_STEPS = 8;

function alsSource({ pool, signed, nextKey }: Events, loss: Loss, context: FitContext): Promise<Source> {
  return pool.arena.during(async () => {
    const { item } = await alternate(pool, signed, loss, nextKey(), context);
    const factors = copyOut(embed(pool.arena, item, widthOf(loss)));
    return { name: "ials", kind: "als", factors, loss: { ...loss, steps: FOLD_IN_STEPS }, signals: [{}] };
  });
}

async function sequenceSources(
  events: Events,
  settings: SequenceSettings,
  { goal, effort }: Recipe,
): Promise<Source[]> {
  const main = { ...(await sequenceSource(events, settings)), likeness: 0 };
  if (goal !== "next") return [{ ...main, signals: [{ stepRate: LAST_FEW, nominees: 20 }, { stepRate: LAST_DOZENS }] }];
  const { window, links: kept } = settings;
  const { itemCount } = events.corpus;
  const name = "sequence";
  const next = await followCounts(events, { before: 0, after: 2, power: 2 }, affordableLinks(itemCount, 200));
  const around = normaliseCounts(
    await followCounts(events, { before: window, after: window, power: FOLLOW_POWER }, kept),
  );
  const sources: Source[] = [
    { ...main, signals: [...main.signals, { stepRate: LAST }, { stepRate: 0.15 }] },
    { name, kind: "links", links: next, signals: [{ stepRate: LAST, nominees: 20 }, { stepRate: 1 }] },
    {
      name,
      kind: "links",
      links: around,
      signals: [{ stepRate: LAST }, { stepRate: LAST_FEW, nominees: 30, weight: 0.3 }],
    },
  ];
  if (effort === "fast") return sources;
  const twoSteps = await squareLinks(events, around, affordableLinks(itemCount, 200));
  const factors = await embedLinks(events, around, affordableFactors(events.corpus, Math.min(128, itemCount / 4)), 3);
  const values = new Float32Array(itemCount).fill(1);
  return [
    ...sources,
    { name, kind: "links", links: twoSteps, signals: [{ stepRate: LAST_FEW, nominees: 30 }] },
    { name, kind: "factors", factors, values, signals: [{ stepRate: LAST }, { stepRate: LAST_FEW }] },
  ];
}

function timeSources(events: Events, clock: Clock, goal: Goal): Source[] {
  const timeline = new Timeline(events, clock);
  const spans = Object.values(timeline.spans());
  if (goal === "next") {
    return [
      { name: "popular at the time", ...timeline.periods(128), signals: [{ nominees: 20, weight: 0.1 }] },
      ...spans.map((values): Source => ({ name: "item's age", kind: "gap", values, signals: [{}] })),
    ];
  }
  const days = trendDays(clock);
  return [
    trendSource(timeline, days),
    ...[1 / 16, 1 / 4, 4].map(
      (ratio): Source => ({
        name: "trending",
        kind: "item",
        values: timeline.shares(ratio * days),
        signals: [{ nominees: 10 }],
      }),
    ),
    ...spans.map((values): Source => ({ name: "item's age", kind: "item", values, signals: [{}] })),
  ];
}

function repeatSources(events: Events): Source[] {
  const { clock, corpus, training } = events;
  const source = againSource(events);
  const recency = clock ? [{ dayRate: 1 / clock.pace }, { dayRate: 0.1 / clock.pace }] : [{ stepRate: LAST_DOZENS }];
  const rates = Float32Array.from(
    corpus.popularity,
    (users, item) => (training.totals.item.counts[item] - users + 1) / (users + 5),
  );
  return [
    { ...source, signals: [...source.signals, {}, ...recency] },
    { name: "again", kind: "item", values: rates, signals: [{}] },
  ];
}
