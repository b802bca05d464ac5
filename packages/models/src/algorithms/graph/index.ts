import { type GraphSettings, graphDefaults, graphSources } from "../../signals/parts.ts";
import type { Trainer } from "../algorithm.ts";
import { type SignalState, signalBudget, signalTrainer } from "../signal-model.ts";

export type GraphOptions = Partial<GraphSettings>;

/**
 * A low-pass filter on the item graph (Shen et al. 2021, GF-CF), sharpened as in Choi et al. (2023, BSPM). With r a
 * history, D the items' degrees, P the normalised item graph and V its leading eigenvectors:
 *
 *     score = r D^-power (P - sharpening P P + lowRankWeight V V') D^power
 */
export function graphTrainer(): Trainer<GraphOptions, SignalState> {
  return signalTrainer<GraphOptions>({
    summary: "Ranks items by a sharpened, normalised item graph plus a low-rank part",
    options: {
      links: { type: "integer", min: 1, max: 100_000, help: "Links kept for each item" },
      power: { type: "number", min: 0, max: 1, search: [0.2, 0.7], help: "How far to favour popular items" },
      sharpening: {
        type: "number",
        min: 0,
        max: 1,
        search: [0.1, 1],
        help: "The weight of two-step paths, taken away",
      },
      rank: {
        type: "integer",
        min: 0,
        max: 1024,
        search: [16, 512],
        help: "Eigenvectors, rounded up to a multiple of 8",
      },
      lowRankWeight: { type: "number", min: 0, max: 100, search: [0.03, 1], help: "The weight of the low-rank part" },
    },
    choose: (training, options) => ({ ...graphDefaults(training.corpus()), ...options }),
    budget: (sizes, { rank, links }) => signalBudget(sizes, rank, Math.min(links, sizes.itemCount)),
    learn: graphSources,
  });
}
