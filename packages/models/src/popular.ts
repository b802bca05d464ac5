import { fitBaseline } from "./baseline.ts";
import { areSoundBiases, type Biases, biasTaste, userBiasOf } from "./biases.ts";
import type { NoOptions } from "./capstone/index.ts";
import type { Corpus } from "./corpus.ts";
import type { ModelDefinition, Taste } from "./definition.ts";

/** score = the share of users who rated the item: the list to beat (Cremonesi, Koren and Turrin 2010). */
export const popular: ModelDefinition<NoOptions, Biases> = {
  summary: "Ranks items by their number of ratings",
  options: {},
  ranking: true,
  fit: async (training) => ({ state: fitBaseline(training) }),
  isSound: areSoundBiases,
  open(biases, corpus) {
    const scoreAll = popularityOf(corpus);
    const tasteWith = (bias: number): Taste => ({ ...biasTaste(biases, bias), scoreAll });
    return {
      state: biases,
      biases,
      additive: true,
      tasteOf: (user) => tasteWith(biases.user[user]),
      foldIn: (own) => tasteWith(userBiasOf(biases, own)),
      anyone: tasteWith(0),
    };
  },
};

export function popularityOf({ itemCounts, userIds }: Corpus): () => Float32Array {
  const shares = Float32Array.from(itemCounts, (count) => count / userIds.length);
  return () => shares.slice();
}
