import * as v from "valibot";
import { confidenceSchema } from "../data/confidence.ts";
import type { Corpus, Sizes } from "../data/corpus.ts";
import type { Factors } from "../data/factors.ts";
import type { Entry } from "../data/list-batch.ts";
import { MATRICES_BYTES } from "../data/matrix.ts";
import { type Query, withFittedItems } from "../data/query.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { count, floats, haveLength, real, wholeNumber } from "../maths/soundness.ts";
import type { Arena } from "../runtime/arena.ts";
import type { Budget } from "../runtime/budget.ts";
import { Pool } from "../runtime/pool.ts";
import { Events } from "../signals/events.ts";
import { likenessFrom } from "../signals/likeness.ts";
import {
  capacityOf,
  featureWidthOf,
  MOST_UNITS,
  type RankerData,
  SignalLister,
  type Signals,
  signalCountOf,
} from "../signals/lister.ts";
import { popularSource, signalsOf } from "../signals/parts.ts";
import { publicSignals } from "../signals/public-sources.ts";
import { isSoundSource, type Source, sourceSchema } from "../signals/source.ts";
import type { Algorithm, Trainer } from "./algorithm.ts";
import type { Scorer } from "./scorer.ts";

/** What every model that is made of signals saves. */
export interface SignalState extends Signals {
  readonly ranker: RankerData;
  /** For lists that may hold what the user has met, where the data had repeats to learn from. */
  readonly repeatRanker?: RankerData;
}

export const rankerSchema: v.GenericSchema<unknown, RankerData> = v.object({
  units: wholeNumber(0, MOST_UNITS),
  scaling: floats,
  weights: floats,
});

export const SIGNAL_ENTRIES: { [Key in keyof SignalState]-?: v.GenericSchema<unknown, SignalState[Key]> } = {
  sources: v.array(sourceSchema),
  confidence: confidenceSchema,
  clock: v.optional(v.object({ end: real, pace: real })),
  recentDays: real,
  head: count,
  ranker: rankerSchema,
  repeatRanker: v.optional(rankerSchema),
};

export function areSoundSignals(state: SignalState, { itemCount }: Corpus, ...mixes: RankerData[]): boolean {
  const { sources, ranker, repeatRanker = ranker } = state;
  const width = featureWidthOf(sources);
  const fits = ({ units, scaling, weights }: RankerData): boolean =>
    units === 0
      ? haveLength(width, weights)
      : units % 8 === 0 && haveLength(3 * width, scaling) && haveLength((width + 1) * units, weights);
  return sources.every((source) => isSoundSource(source, itemCount)) && [ranker, repeatRanker, ...mixes].every(fits);
}

interface Extras {
  readonly ratings?: Factors;
  readonly newItemMix?: RankerData;
  /** A plain mix to use in the ranker's place, for a list of unmet items. It takes dislikes at full weight. */
  mixFor?(query: Query, time: number): RankerData | undefined;
}

export function openSignals(
  state: SignalState,
  corpus: Corpus,
  arena: Arena,
  { ratings, newItemMix, mixFor }: Extras = {},
): Scorer {
  let lister: SignalLister | undefined;
  const { ranker, repeatRanker, sources, confidence } = state;
  return {
    lists(pool, queries, request, news) {
      lister ??= new SignalLister(state, corpus, arena, ratings, newItemMix);
      if (news) lister.tables.follow(news);
      if (repeatRanker && request.seen !== "exclude")
        return lister.lists(pool, queries, request, repeatRanker, confidence);
      const mixes = queries.map((query) => mixFor?.(withFittedItems(query, corpus.itemCount), request.time));
      const lists: Entry[][] = [];
      for (const mix of new Set(mixes)) {
        const own = [...queries.keys()].filter((at) => mixes[at] === mix);
        const reading = mix ? { ...confidence, disliked: -1 } : confidence;
        const found = lister.lists(
          pool,
          own.map((at) => queries[at]),
          request,
          mix ?? ranker,
          reading,
        );
        for (const [place, at] of own.entries()) lists[at] = found[place];
      }
      return lists;
    },
    similarities: likenessFrom(sources, corpus, arena),
    sequential: sources.some(({ signals }) => signals.some(({ stepRate }) => stepRate)),
  };
}

/** The most bytes that one thread's lists take. */
export function signalWorkspace({ sources }: Pick<Signals, "sources">, { itemCount, eventCount }: Sizes): number {
  const widths = sources.reduce((total, { factors }) => total + (factors?.width ?? 0), 0);
  const rows = capacityOf(sources, itemCount) * (featureWidthOf(sources) + MOST_UNITS);
  return 4 * ((itemCount + widths) * (4 * signalCountOf(sources) + widths + 48) + rows + 8 * eventCount);
}

/** For learning sources with so many factors and links for each item, and one dense block of so many items. */
export function signalBudget(
  { userCount, itemCount, eventCount }: Sizes,
  factors: number,
  links: number,
  dense = 0,
): Budget {
  return {
    multiplications: 1000 * eventCount,
    bytes: (threads) =>
      (MATRICES_BYTES + 48) * eventCount +
      4 * factors * (userCount + 3 * itemCount) +
      (24 * links + 8 * threads) * itemCount +
      4 * Math.min(dense, itemCount) ** 2,
    remedy: "Use fewer factors or links.",
  };
}

/** Each signal's score times its own weight. */
export function weightedSum(sources: readonly Source[]): RankerData {
  const weights = new Float32Array(featureWidthOf(sources));
  weights.set(sources.flatMap(({ signals }) => signals.map(({ weight = 0 }) => weight)));
  return { units: 0, scaling: new Float32Array(), weights };
}

interface Part<Options> extends Pick<Trainer<Options>, "summary" | "options"> {
  /** Fills in the options that were left to the data. */
  choose(training: TrainingSet, options: Options): Required<Options>;
  budget?(sizes: Sizes, options: Required<Options>): Budget;
  learn(events: Events, options: Required<Options>): Promise<Source[]>;
}

/** A model whose score is its signals' weighted sum. */
export const signalModel: Algorithm<SignalState> = {
  ranking: true,
  schema: v.object(SIGNAL_ENTRIES),
  isSound: (state, corpus) => areSoundSignals(state, corpus) && state.sources.every(({ kind }) => kind !== "rating"),
  open: (state, corpus, arena) => openSignals(state, corpus, arena),
  workspace: signalWorkspace,
  withoutUsers: (state) => state,
  forPublic: (state, items) => ({ ...state, ...publicSignals(state, items) }),
};

/** Popularity settles ties, and serves those with no history. */
export function signalTrainer<Options extends object>(part: Part<Options>): Trainer<Options, SignalState> {
  const { summary, options, choose, learn, budget = (sizes) => signalBudget(sizes, 0, 0) } = part;
  return {
    summary,
    options,
    fit(training, given, context) {
      const chosen = choose(training, given);
      return Pool.use(context, budget(training.corpus(), chosen), async (pool) => {
        const events = new Events(pool, training, context.seed);
        const sources = [...(await learn(events, chosen)), popularSource(events)];
        return { state: { ...signalsOf(events, sources), ranker: weightedSum(sources) }, chosen };
      });
    },
  };
}
