import type { Dataset, ItemInfo } from "@matinee/core";
import type { History } from "./history.ts";
import type { Scale, TrainingSet } from "./training-set.ts";

/** What every fitted model keeps of its training set. */
export interface Corpus extends Pick<Dataset, "userIds" | "itemIds"> {
  readonly catalogue?: readonly (ItemInfo | undefined)[];
  readonly scale: Scale;
  /** Each item's number of ratings. */
  readonly itemCounts: Int32Array;
  readonly history: History;
}

/** The history is built on first use, which scoring a model of biases never reaches. Spread the result to let go of `training`. */
export function corpusOf(training: TrainingSet): Corpus {
  const { userIds, itemIds, catalogue } = training.data;
  return {
    userIds,
    itemIds,
    catalogue: catalogue && itemIds.map((id) => catalogue.get(id)),
    scale: training.scale,
    itemCounts: training.totals.item.counts,
    get history(): History {
      return training.history();
    },
  };
}
