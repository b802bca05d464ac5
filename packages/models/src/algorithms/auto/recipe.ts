import { sum } from "@matinee/core";
import type { Corpus } from "../../data/corpus.ts";
import type { Goal } from "../../data/inner-split.ts";
import type { TrainingSet } from "../../data/training-set.ts";
import { BIAS_DIMENSIONS } from "../../maths/embedding.ts";
import { type IalsOptions, type Loss, lossFor } from "../../signals/als.ts";
import { clockOf } from "../../signals/clock.ts";
import { type EaseSettings, headOf } from "../../signals/ease.ts";
import {
  affordableDense,
  affordableFactors,
  easeDefaults,
  type GraphSettings,
  graphDefaults,
  type SequenceSettings,
  sequenceDefaults,
} from "../../signals/parts.ts";
import { tagVectors } from "../../signals/tags.ts";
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
  readonly head?: number;
  readonly repeats: boolean;
  readonly tags: boolean;
  readonly ratings: boolean;
}

/** Of the events. */
const FEWEST_REPEATS = 0.02;

const FEWEST_RICH = 3e6;

export function recipeFor(training: TrainingSet, goal: Goal, effort: Effort): Recipe {
  const corpus = training.corpus();
  const [usual, ease] = [graphDefaults(corpus), easeFor(corpus, effort)];
  // Long histories over well-known items reach every good candidate by fewer links, and a list's time goes by their number.
  const isRich = ease !== undefined && corpus.eventCount > FEWEST_RICH;
  const graph = isRich ? { ...usual, links: Math.min(usual.links, 64) } : usual;
  return {
    goal,
    effort,
    pace: clockOf(training.data.times)?.pace,
    graph:
      effort === "fast"
        ? {
            ...graph,
            links: Math.min(graph.links, 64),
            sharpening: 0,
            rank: Math.min(graph.rank, 128),
            lowRankWeight: 0.3,
          }
        : graph,
    ease: isRich ? { ...ease, links: Math.min(ease.links, 200) } : ease,
    head: isRich ? 1024 : undefined,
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
const WIDEST = 256;
/** A row's time grows with the square of its factors, and a few events cannot fill many. */
const FACTORS_PER_EVENT = 24;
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
  const eventsPerRow = corpus.eventCount / (corpus.userCount + corpus.itemCount);
  const width = Math.min(WIDEST, Math.max(64, FACTORS_PER_EVENT * eventsPerRow));
  const first = fewer > FEWEST_WIDE ? lossWith(width, { penalty: 0.0015 * (WIDEST / width) ** 0.7 }) : lossWith(64, {});
  if (effort !== "best") return [first];
  const { background, penalty } = first;
  return [
    first,
    lossWith(64, { background: 3 * background, penalty: 2 * penalty }),
    lossWith(32, { background: background / 3, penalty }),
    lossWith(128, { background: background / 6, penalty: 4 * penalty }),
  ];
}
