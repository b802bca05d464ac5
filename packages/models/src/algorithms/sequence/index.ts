import { type SequenceSettings, sequenceDefaults, sequenceSource } from "../../signals/parts.ts";
import type { Trainer } from "../algorithm.ts";
import { type SignalState, signalBudget, signalTrainer } from "../signal-model.ts";

export type SequenceOptions = Partial<SequenceSettings>;

/**
 * Pooled transition counts, after Spotify Research's PCTM. count[h, i] adds d^-0.75 for each time that i came d steps
 * after h, within the window:
 *
 *     score[i] = sum over the history's items h of decay^(events since h) log(1 + count[h, i] / smoothing)
 */
export function sequenceTrainer(): Trainer<SequenceOptions, SignalState> {
  return signalTrainer<SequenceOptions>({
    summary: "Ranks items by what has followed the user's latest ones",
    options: {
      window: { type: "integer", min: 1, max: 1000, search: [2, 40], help: "How many events ahead count as following" },
      decay: {
        type: "number",
        min: 1e-3,
        max: 0.999,
        search: [0.3, 0.98],
        help: "An event's weight, against the next one's",
      },
      smoothing: { type: "number", min: 1e-3, max: 1e6, search: [0.05, 20], help: "Distrust of small counts" },
      links: { type: "integer", min: 1, max: 100_000, help: "Links kept for each item" },
    },
    choose: (training, options) => ({ ...sequenceDefaults(training.corpus()), ...options }),
    budget: (sizes, { links }) => signalBudget(sizes, 0, Math.min(links, sizes.itemCount)),
    learn: async (events, options) => [await sequenceSource(events, options)],
  });
}
