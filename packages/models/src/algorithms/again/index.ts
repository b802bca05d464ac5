import { againSource } from "../../signals/parts.ts";
import type { NoOptions, Trainer } from "../algorithm.ts";
import { type SignalState, signalTrainer } from "../signal-model.ts";

/**
 * The user's own items, by count and recency (Anderson, Kumar, Tomkins and Vassilvitskii 2014):
 *
 *     score = sum over the user's events of the item of exp(-age / recentDays)
 */
export function againTrainer(): Trainer<NoOptions, SignalState> {
  return signalTrainer<NoOptions>({
    summary: "Ranks the user's own items by count and recency, in lists that allow them",
    options: {},
    choose: () => ({}),
    learn: async (events) => [againSource(events)],
  });
}
