import * as v from "valibot";
import type { Algorithm, NoOptions, Trainer } from "../algorithm.ts";
import { sharesOf } from "../popularity.ts";

/** score = the share of users who have met the item: the list to beat (Cremonesi, Koren and Turrin 2010). */
export const popular: Algorithm<object> = {
  ranking: true,
  schema: v.object({}),
  withoutUsers: (state) => state,
  forPublic: (state) => state,
  isSound: () => true,
  open(_state, corpus) {
    const shares = sharesOf(corpus);
    return { scoreItems: (_query, _time, into) => into.set(shares) };
  },
};

export function popularTrainer(): Trainer<NoOptions, object> {
  return {
    summary: "Ranks items by their number of users",
    options: {},
    fit: async () => ({ state: {} }),
  };
}
