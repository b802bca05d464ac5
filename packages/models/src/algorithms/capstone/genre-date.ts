import * as v from "valibot";
import { doubles, haveLength } from "../../maths/soundness.ts";
import { DAY } from "../../signals/clock.ts";
import type { Algorithm, Trainer } from "../algorithm.ts";
import type { FittedEffects } from "../effects.ts";
import { ratingScorer } from "../predictor.ts";
import { areSoundEffects, effectsEntries, REGULARISED_OPTIONS, type RegularisedOptions } from "./index.ts";
import { fitWithRowEffects, type Grouping } from "./row-effects.ts";

interface State extends FittedEffects {
  /** Each week that has ratings, and its effect. */
  readonly weeks: Float64Array;
  readonly weekEffects: Float64Array;
}

/** Unix time starts on a Thursday. */
const DAYS_SINCE_MONDAY = 3;

/** Weeks run from Monday to Sunday in UTC. */
function weekOf(time: number): number {
  return Math.floor((time + DAYS_SINCE_MONDAY * DAY) / (7 * DAY));
}

const byWeek: Grouping<number> =
  ({ times }) =>
  (row) =>
    times && !Number.isNaN(times[row]) ? weekOf(times[row]) : undefined;

/**
 * The capstone's effects, as in McKinnon (2020), with two more that are fitted in the same way:
 *
 *     rating = mean + b[i] + b[u] + b[i's combination of genres] + b[week]
 */
export const genreDate: Algorithm<State> = {
  schema: v.object({ ...effectsEntries, weeks: doubles, weekEffects: doubles }),
  isSound: (state, corpus) => areSoundEffects(state, corpus) && haveLength(state.weeks.length, state.weekEffects),
  open({ biases, weeks, weekEffects }, corpus) {
    const effectOf = new Map(Array.from(weeks, (week, at) => [week, weekEffects[at]]));
    return ratingScorer(
      {
        biases,
        unclipped: true,
        profileOf: (_, bias) => ({
          predict: (item, time) => biases.mean + bias + biases.item[item] + (effectOf.get(weekOf(time)) ?? 0),
        }),
      },
      corpus,
    );
  },
};

export function genreDateTrainer(): Trainer<RegularisedOptions, State> {
  return {
    summary: "Regularised movie, user, genre and week effects",
    options: REGULARISED_OPTIONS,
    async fit(training, options, context) {
      const { fitted, rowEffects, lambda, sweep } = await fitWithRowEffects(
        training,
        ["movie", "user", "genre"],
        [byWeek],
        options.lambda,
        context,
      );
      const [weeks, weekEffects] = [Float64Array.from(rowEffects[0].keys()), Float64Array.from(rowEffects[0].values())];
      const effects = [...fitted.effects, { effect: "week" as const, values: weekEffects }].filter(
        ({ values }) => values.length > 0,
      );
      return { state: { ...fitted, weeks, weekEffects }, chosen: { lambda }, diagnostics: { effects, sweep } };
    },
  };
}
