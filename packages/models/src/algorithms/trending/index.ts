import { clockOf } from "../../signals/clock.ts";
import { trendDays, trendSource } from "../../signals/parts.ts";
import { Timeline } from "../../signals/trends.ts";
import type { Trainer } from "../algorithm.ts";
import { type SignalState, signalTrainer } from "../signal-model.ts";

export interface TrendingOptions {
  readonly days?: number;
}

/**
 * Recent popularity, the list to beat where there are times (Ji, Sun, Zhang and Li 2020):
 *
 *     score = the item's share of the events, each weighted by exp(-its age / days)
 *
 * With no times it goes by popularity.
 */
export function trendingTrainer(): Trainer<TrendingOptions, SignalState> {
  return signalTrainer<TrendingOptions>({
    summary: "Ranks items by their share of recent events",
    options: {
      days: { type: "number", min: 1e-6, max: 1e6, search: [0.5, 200], help: "The age at which an event counts 1/e" },
    },
    choose({ data }, options) {
      const clock = clockOf(data.times);
      return { days: clock ? trendDays(clock) : 1, ...options };
    },
    learn: async (events, { days }) => (events.clock ? [trendSource(new Timeline(events, events.clock), days)] : []),
  });
}
