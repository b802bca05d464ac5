/** For each model from outside the capstone, what it does and, in TeX, its prediction. */
export const OTHER_MODELS: ReadonlyMap<
  string,
  { readonly idea: string; readonly rule?: string; readonly onlyLists?: boolean }
> = new Map([
  [
    "mf",
    {
      idea: "adds taste to the effects: a vector for each user and each item, fitted by stochastic gradient descent.",
      rule: String.raw`\hat r_{ui} = \mu + b_u + b_i + p_u \cdot q_i`,
    },
  ],
  [
    "bayes",
    {
      idea: "samples such vectors from their posterior distribution and averages their predictions. Each vector's prior mean depends on who rated what, and on genres and release years where they are known. With times, $t_{ui}$ adds biases for ratings made close together. Under the ordinal likelihood, $g_u$ cuts the latent value into the user's own rating steps.",
      rule: String.raw`\hat r_{ui} = \mathrm{E}\left[\, g_u(b_u + b_i + p_u \cdot q_i + t_{ui} + \varepsilon_{ui}) \,\right]`,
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
  ["popular", { idea: "lists the most popular items first, for every user alike.", onlyLists: true }],
  [
    "ials",
    {
      idea: "makes lists from a vector for each user and each item, fitted by alternating least squares to who met what.",
      onlyLists: true,
    },
  ],
]);

export function makesOnlyLists(model: string): boolean {
  return OTHER_MODELS.get(model)?.onlyLists ?? false;
}
