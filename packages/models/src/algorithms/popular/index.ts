import * as v from "valibot";
import type { Algorithm, NoOptions } from "../algorithm.ts";
import { sharesOf } from "../popularity.ts";

/** score = the share of users who have met the item: the list to beat (Cremonesi, Koren and Turrin 2010). */
export const popular: Algorithm<NoOptions, object> = {
  summary: "Ranks items by their number of users",
  options: {},
  ranking: true,
  schema: v.object({}),
  fit: async () => ({ state: {} }),
  withoutUser: (state) => state,
  forPublic: (state) => state,
  isSound: () => true,
  open(_state, corpus) {
    const shares = sharesOf(corpus);
    return { scoreItems: (_query, _time, into) => into.set(shares) };
  },
};
