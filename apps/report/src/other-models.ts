import { cite } from "./sources.ts";

/** For each model from outside the capstone, what it does and, in TeX, its prediction. */
export const OTHER_MODELS: ReadonlyMap<
  string,
  { readonly idea: string; readonly rule?: string; readonly forLists?: boolean }
> = new Map([
  [
    "genre-date",
    {
      idea: "fits regularised effects in turn, with one λ: for the item, the user, the item's combination of genres $g$, and the week $w$ of the rating. An effect that the data can't give is zero.",
      rule: String.raw`\hat r_{ui} = \mu + b_i + b_u + b_g + b_w`,
    },
  ],
  [
    "mf",
    {
      idea: `is matrix factorisation ${cite("mf")}. To a bias for each user and each item it adds taste: a vector for each, fitted by stochastic gradient descent.`,
      rule: String.raw`\hat r_{ui} = \mu + b_u + b_i + p_u \cdot q_i`,
    },
  ],
  [
    "bayes",
    {
      idea: `samples a vector for each user and each item from their posterior distribution, and averages the predictions ${cite("bayes")}. Each vector's prior mean depends on who rated what, and on genres, release years and other attributes where they are known. With times, $t_{ui}$ adds biases for ratings made close together. Under the ordinal likelihood, $g_u$ cuts the latent value into the user's own rating steps. With \`neighbours\`, $n_{ui}$ moves the prediction by the user's ratings of items with similar factors, or of the same series.`,
      rule: String.raw`\hat r_{ui} = \mathrm{E}\left[\, g_u(b_u + b_i + p_u \cdot q_i + t_{ui} + \varepsilon_{ui}) \,\right] + n_{ui}`,
    },
  ],
  [
    "baseline",
    { idea: "fits the user and item effects in turn until they settle, with each penalty learnt from the data." },
  ],
  ...["item", "user"].map((side): [string, { idea: string }] => [
    `knn-${side}`,
    { idea: `adds to the baseline a weighted mean of its errors for the most similar ${side}s.` },
  ]),
  [
    "forest",
    { idea: "corrects the baseline by the mean of many regression trees, whose features are computed out of fold." },
  ],
  ["blend", { idea: "is a weighted sum of other models' predictions." }],
  ["popular", { idea: "lists the most popular items first, for every user alike.", forLists: true }],
  [
    "ials",
    {
      idea: `makes lists from a vector for each user and each item, fitted by alternating least squares to who met what ${cite("ials")}.`,
      forLists: true,
    },
  ],
  [
    "trending",
    { idea: "lists the items with the largest share of recent events, for every user alike.", forLists: true },
  ],
  ["again", { idea: "lists the user's own items, by how often and how lately they met each.", forLists: true }],
  [
    "ease",
    { idea: `scores an item by a ridge regression on the other items in the history ${cite("ease")}.`, forLists: true },
  ],
  ["graph", { idea: "spreads the history over a graph that links items with the same users.", forLists: true }],
  ["sequence", { idea: "lists what tends to follow the user's latest items.", forLists: true }],
  [
    "auto",
    {
      idea: "takes candidates from each signal that suits the data. A small ranker, learnt on inner splits of the training set, orders them, or a plain mix of the signals where that does as well.",
      forLists: true,
    },
  ],
]);

export function isMadeForLists(model: string): boolean {
  return OTHER_MODELS.get(model)?.forLists ?? false;
}
