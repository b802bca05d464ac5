import type { EaseSettings } from "../../signals/ease.ts";
import { easeDefaults, easeSource } from "../../signals/parts.ts";
import type { Trainer } from "../algorithm.ts";
import { type SignalState, signalBudget, signalTrainer } from "../signal-model.ts";

export type EaseOptions = Partial<EaseSettings>;

/**
 * The linear autoencoder of Steck (2019a, EASE). With r a history and X everyone's:
 *
 *     score = r B,  B[i, j] = -P[i, j] / P[j, j] off the diagonal,  P = (X'X + penalty I)^-1
 *
 * Past `dense` items, P is inverted in blocks of neighbours (Steck 2019b, Markov random fields).
 */
export function easeTrainer(): Trainer<EaseOptions, SignalState> {
  return signalTrainer<EaseOptions>({
    summary: "Ranks items by a closed-form linear autoencoder",
    options: {
      penalty: { type: "number", min: 1e-3, max: 1e9, search: [5, 2000], help: "The L2 penalty" },
      links: { type: "integer", min: 1, max: 100_000, help: "Links kept for each item" },
      dense: { type: "integer", min: 1, max: 30_000, help: "The most items that are solved together" },
    },
    choose: (training, options) => ({ ...easeDefaults(training.corpus()), ...options }),
    budget: (sizes, { links, dense }) => signalBudget(sizes, 0, Math.min(2 * links, sizes.itemCount), dense),
    learn: async (events, options) => [await easeSource(events, options)],
  });
}
