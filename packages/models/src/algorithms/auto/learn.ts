import { checkpoint, labelled } from "@matinee/core";
import alea from "seedrandom/lib/alea.js";
import type { InnerSplit, TrainingSet } from "../../data/training-set.ts";
import type { Pool } from "../../runtime/pool.ts";
import { clockOf } from "../../signals/clock.ts";
import { Events } from "../../signals/events.ts";
import { featureWidthOf, SignalLister, type Signals } from "../../signals/lister.ts";
import { signalsOf } from "../../signals/parts.ts";
import type { FitContext, Trainable } from "../algorithm.ts";
import type { Effort } from "../effort.ts";
import { mapArrays } from "../open.ts";
import { type Case, casesOf } from "./cases.ts";
import { type Choice, chooseRanker } from "./choice.ts";
import { Examples } from "./examples.ts";
import type { Recipe } from "./recipe.ts";
import { learnSources } from "./sources.ts";

/** The most features that the examples hold, and the cases that are enough. */
export const LIMITS: Record<Effort, { features: number; cases: number; splits: number }> = {
  fast: { features: 2e7, cases: 8000, splits: 2 },
  default: { features: 1.6e8, cases: 30_000, splits: 4 },
  best: { features: 3e8, cases: 90_000, splits: 8 },
};
/** More held-out items for each user make a steadier lesson than the usual tenth. */
const RANDOM_SHARE = 0.2;
const CASES_PER_BATCH = 256;

export function learnSignals(pool: Pool, training: TrainingSet, recipe: Recipe, context: FitContext): Promise<Signals> {
  return pool.arena.during(async () => {
    const events = new Events(pool, training, context.seed, recipe.pace);
    return signalsOf(events, await learnSources(events, recipe, context), recipe.head);
  });
}

/** Learns the signals again on inner splits, and from their lists how to order candidates: without, then with, repeats. */
export async function learnRankers(
  pool: Pool,
  training: TrainingSet,
  { sources, confidence }: Signals,
  recipe: Recipe,
  rating: { algorithm: Trainable; options: object } | undefined,
  context: FitContext,
): Promise<Choice[]> {
  const { arena } = pool;
  const random = alea(`auto:${context.seed}`);
  const limits = LIMITS[recipe.effort];
  const width = featureWidthOf(sources);
  const rules = recipe.repeats ? (["exclude", "allow"] as const) : (["exclude"] as const);
  const mostRows = Math.floor(
    Math.min(limits.features / width / rules.length, limits.cases * training.corpus().itemCount),
  );
  const stores = rules.map((seen) => new Examples(arena, seen, width, mostRows));
  const job = labelled(context, "Inner split");
  let asked = 0;
  const hasEnough = (): boolean => asked >= limits.cases || stores.every(({ rowCount }) => rowCount > 0.99 * mostRows);

  for (const inner of innerSplitsFor(training, recipe, context.seed, limits)) {
    const signals = await learnSignals(pool, inner.train, recipe, job);
    const fitted = rating && (await rating.algorithm.fit(inner.train, rating.options, job));
    await arena.during(async () => {
      const corpus = inner.train.corpus();
      const place = <State>(state: State): State => mapArrays(state, (array) => arena.copy(array));
      const factors = rating?.algorithm.open(place(fitted?.state), corpus, arena).factors;
      const lister = new SignalLister(place(signals), corpus, arena, factors);
      for (const cases of inBatches(casesOf(inner, recipe.goal, confidence.likedFrom, random))) {
        await checkpoint(job, { task: "Trying lists", done: asked });
        for (const store of stores) store.add(pool, lister, cases);
        asked += cases.length;
        if (hasEnough()) break;
      }
    });
    // Another split is not worth its time for a few more cases.
    if (hasEnough() || asked > 0.7 * limits.cases) break;
  }
  const choices: Choice[] = [];
  for (const store of stores) choices.push(await chooseRanker(pool, sources, store, recipe.effort, random));
  return choices;
}

/** For `random`, other draws. Otherwise each split lies within the last one's training rows. */
function* innerSplitsFor(
  training: TrainingSet,
  { goal, pace }: Recipe,
  seed: number,
  limits: (typeof LIMITS)[Effort],
): Generator<InnerSplit> {
  const { userCount, eventCount } = training.corpus();
  // Several last events of each user make more cases, but must leave most events to learn from.
  const lastEvents = Math.max(1, Math.floor(Math.min(limits.cases, eventCount / 20) / userCount));
  const isRandom = goal === "random" || (goal === "future" && pace === undefined);
  for (let at = 0, from = training; at < (goal === "next" ? 1 : limits.splits); at++) {
    const inner = from.inner(
      (seed + at) % 2 ** 31,
      isRandom ? "random" : goal,
      goal === "next" ? lastEvents : isRandom ? RANDOM_SHARE : undefined,
    );
    if (!inner || (pace !== undefined && !clockOf(inner.train.data.times))) return;
    yield inner;
    if (!isRandom) from = inner.train;
  }
}

function* inBatches(cases: Iterable<Case>): Generator<Case[]> {
  let batch: Case[] = [];
  for (const one of cases) {
    if (batch.push(one) < CASES_PER_BATCH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
