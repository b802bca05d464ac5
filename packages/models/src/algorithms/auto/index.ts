import { labelled } from "@matinee/core";
import * as v from "valibot";
import { GOALS, type Goal } from "../../data/inner-split.ts";
import type { Query } from "../../data/query.ts";
import { floats, real } from "../../maths/soundness.ts";
import { Pool } from "../../runtime/pool.ts";
import { DAY } from "../../signals/clock.ts";
import type { RankerData } from "../../signals/lister.ts";
import { publicSignals } from "../../signals/public-sources.ts";
import type { Algorithm, Trainable, Trainer } from "../algorithm.ts";
import { EFFORT, type Effort } from "../effort.ts";
import { isSoundShare, publicShare, shareWithout } from "../fitted-model.ts";
import {
  areSoundSignals,
  openSignals,
  rankerSchema,
  SIGNAL_ENTRIES,
  type SignalState,
  signalBudget,
  signalWorkspace,
  weightedSum,
} from "../signal-model.ts";
import type { Lookup } from "../spec.ts";
import { type Focus, focusedMix, focusFor, tagShares } from "./focus.ts";
import { LIMITS, learnRankers, learnSignals } from "./learn.ts";
import { namedMix } from "./plain-mix.ts";
import { fitRatings, openRatings, type Ratings, ratingsSchema } from "./ratings.ts";
import { recipeFor } from "./recipe.ts";

export interface AutoOptions {
  readonly effort?: Effort;
  readonly goal?: Goal;
}

interface AutoState extends SignalState {
  readonly focus: Focus;
  /** For a time before this: a ranker of the future reads every item's age and trend as they stood at the end. */
  readonly past?: { readonly before: number; readonly mix: RankerData };
  readonly ratings?: Ratings;
}

const NEW_ITEM_MIX = { graph: 1, ials: 2, tags: 0.5 };
const PAST_MIX = { popular: 0.5, trending: 0.3, graph: 1, ials: 0.2 };

/**
 * Two stages, as in Covington, Adams and Sargin (2016). The signals that suit the data each nominate candidates, and
 *
 *     score = a linear term + one layer of rectified units, over every signal's score for the candidate
 *
 * The ranker learns from lists made on inner splits. The signals are learnt again from every row.
 */
export function auto(lookUp: Lookup): Algorithm<AutoState> {
  const mf = (): Algorithm => lookUp("mf");
  return {
    ranking: true,
    schema: v.object({
      ...SIGNAL_ENTRIES,
      focus: v.object({
        rule: v.object({ fewest: real, most: real, share: real, chance: real }),
        shares: floats,
        taste: rankerSchema,
        avoidance: rankerSchema,
      }),
      past: v.optional(v.object({ before: real, mix: rankerSchema })),
      ratings: v.optional(ratingsSchema(mf)),
    }),

    isSound: ({ ratings, ...state }, corpus) =>
      areSoundSignals(state, corpus, state.focus.taste, state.focus.avoidance, state.past?.mix ?? state.ranker) &&
      (ratings
        ? mf().isSound(ratings.state, corpus) && isSoundShare(ratings.baseline, corpus)
        : state.sources.every(({ kind }) => kind !== "rating")),

    open(state, corpus, arena) {
      const ratings = state.ratings && openRatings(mf(), state.ratings, corpus, arena);
      const mixFor = (query: Query, time: number): RankerData | undefined =>
        focusedMix(state.focus, state.sources, query.history(), state.confidence) ??
        (state.past && time < state.past.before ? state.past.mix : undefined);
      return {
        ...openSignals(state, corpus, arena, {
          ratings: ratings?.factors,
          newItemMix: namedMix(state.sources, NEW_ITEM_MIX),
          mixFor,
        }),
        ratings: ratings?.predictor,
      };
    },

    withoutUsers({ ratings, ...state }, users, corpus) {
      const baseline = shareWithout(ratings?.baseline, users);
      return { ...state, ratings: ratings && { state: mf().withoutUsers?.(ratings.state, users, corpus), baseline } };
    },

    forPublic({ ratings, ...state }, items) {
      const baseline = publicShare(ratings?.baseline, items);
      const signals = publicSignals(state, items);
      const { focus } = state;
      return {
        ...state,
        ...signals,
        focus: focus.shares.length > 0 ? { ...focus, shares: tagShares(signals.sources, items.popularity) } : focus,
        // It has no past trends to go by.
        past: undefined,
        ratings: ratings && { state: mf().forPublic?.(ratings.state, items), baseline },
      };
    },

    workspace: (state, sizes) =>
      signalWorkspace(state, sizes) + (state.ratings ? (mf().workspace?.(state.ratings.state, sizes) ?? 0) : 0),
  };
}

export function autoTrainer(lookUp: Lookup<Trainable>): Trainer<AutoOptions, AutoState> {
  const mf = (): Trainable => lookUp("mf");
  return {
    summary: "The best lists: every signal that suits the data, ordered by a small learnt ranker",
    options: {
      effort: EFFORT,
      goal: {
        type: "choice",
        choices: GOALS,
        help: "What lists are for; future where there are times, otherwise random",
      },
    },
    async fit(training, { effort = "default" }, given) {
      const goal = given.goal ?? (training.data.times ? "future" : "random");
      const context = { ...given, goal };
      const recipe = recipeFor(training, goal, effort);
      const ratings = recipe.ratings
        ? await fitRatings(mf(), training, { effort }, labelled(context, "Ratings"))
        : undefined;
      const { graph, ease, als, sequence } = recipe;
      const links = Math.max(graph.links, ease?.links ?? 0, sequence?.links ?? 0);
      const budget = signalBudget(
        training.corpus(),
        Math.max(graph.rank, als[0]?.factors ?? 0),
        2 * links,
        ease?.dense,
      );
      const bytes = (threads: number): number => budget.bytes(threads) + 4.2 * LIMITS[effort].features;
      return Pool.use(context, { ...budget, bytes, remedy: "Use effort=fast." }, async (pool) => {
        const signals = await learnSignals(pool, training, recipe, context);
        const rating = ratings && { algorithm: mf(), options: ratings.chosen };
        // The graph alone needs no ranker.
        const [fresh, repeat] = signals.sources.some(({ name }) => !["popular", "graph", "low rank"].includes(name))
          ? await learnRankers(pool, training, signals, recipe, rating, context)
          : [];
        const rankers = { ranker: fresh?.ranker ?? weightedSum(signals.sources), repeatRanker: repeat?.ranker };
        const diagnostics = { signals: (context.repeats && repeat ? repeat : fresh)?.signals };
        const focus = focusFor(signals.sources, training.corpus(), signals.confidence);
        const { clock, sources } = signals;
        const past =
          goal === "future" && clock
            ? { before: clock.end - (DAY * clock.pace) / 4, mix: namedMix(sources, PAST_MIX) }
            : undefined;
        return { state: { ...signals, ...rankers, focus, past, ratings }, chosen: { goal }, diagnostics };
      });
    },
  };
}
