import type { Goal } from "../../data/inner-split.ts";
import { embed } from "../../maths/embedding.ts";
import { copyOut } from "../../runtime/arena.ts";
import { alternate, type Loss, widthOf } from "../../signals/als.ts";
import type { Clock } from "../../signals/clock.ts";
import type { Events } from "../../signals/events.ts";
import { affordableLinks } from "../../signals/links.ts";
import {
  affordableFactors,
  againSource,
  easeSource,
  FOLLOW_POWER,
  graphSources,
  popularSource,
  type SequenceSettings,
  sequenceSource,
  trendDays,
  trendSource,
} from "../../signals/parts.ts";
import { embedLinks, followCounts, normaliseCounts, squareLinks } from "../../signals/sequence.ts";
import type { Signal, Source } from "../../signals/source.ts";
import { tagVectors } from "../../signals/tags.ts";
import { Timeline } from "../../signals/trends.ts";
import type { FitContext } from "../algorithm.ts";

import type { Recipe } from "./recipe.ts";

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
  const [graph, ...lowRank] = await graphSources(events, recipe.graph, recipe.effort === "fast" ? [] : [32, 128]);
  const lighter = recipe.effort === "fast" ? { ...graph, signals: [{ ...graph.signals[0], nominees: 50 }] } : graph;
  const sources = [popularSource(events), alsoRecent(lighter), ...lowRank];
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
  const spans = (kind: "gap" | "item"): Source[] =>
    Object.entries(timeline.spans()).map(([follows, values]) => ({
      name: "item's age",
      kind,
      values,
      follows: follows as Source["follows"],
      signals: [{}],
    }));
  if (goal === "next") {
    return [
      { name: "popular at the time", ...timeline.periods(128), signals: [{ nominees: 20, weight: 0.1 }] },
      ...spans("gap"),
    ];
  }
  const days = trendDays(clock);
  return [
    trendSource(timeline, days),
    ...[1 / 16, 1 / 4, 4].map(
      (ratio): Source => ({
        name: "trending",
        ...timeline.shares(ratio * days),
        signals: [{ nominees: 10 }],
      }),
    ),
    ...spans("item"),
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
