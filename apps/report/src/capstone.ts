import type { ModelResult, Results } from "@matinee/eval";
import { MOVIELENS_10M, movieLensEdition } from "./editions.ts";

interface CapstoneModel {
  /** The prediction, in TeX. */
  readonly rule: string;
  /** The model that this one changes in one way, and that change. */
  readonly step?: { readonly from: string; readonly change: (item: string) => string };
}

const TWO_EFFECTS = String.raw`\mu + b_i + b_u`;
const THREE_EFFECTS = `${TWO_EFFECTS} + b_a`;

/** The seven models, simplest first. */
export const CAPSTONE: ReadonlyMap<string, CapstoneModel> = new Map<string, CapstoneModel>([
  ["mean", { rule: String.raw`\mu` }],
  [
    "median",
    {
      rule: String.raw`\mathrm{median}(r)`,
      step: { from: "mean", change: () => "Using the median in place of the mean" },
    },
  ],
  [
    "movie",
    { rule: String.raw`\mu + b_i`, step: { from: "mean", change: (item) => `Adding the ${item} effect to the mean` } },
  ],
  ["movie-user", { rule: TWO_EFFECTS, step: { from: "movie", change: () => "Adding the user effect" } }],
  ["movie-user-age", { rule: THREE_EFFECTS, step: { from: "movie-user", change: () => "Adding the age effect" } }],
  [
    "reg-movie-user",
    { rule: TWO_EFFECTS, step: { from: "movie-user", change: (item) => `Regularising the ${item} and user effects` } },
  ],
  [
    "reg-movie-user-age",
    {
      rule: THREE_EFFECTS,
      step: { from: "movie-user-age", change: () => "Regularising all three effects" },
    },
  ],
]);

export function isCapstone({ model }: ModelResult): boolean {
  return CAPSTONE.has(model);
}

export function isRegularised(result: ModelResult): boolean {
  const { model, sweep } = result;
  return (isCapstone(result) && model.startsWith("reg-")) || model === "genre-date" || Boolean(sweep?.length);
}

/** The course's target for the validation RMSE, which means something on MovieLens 10M alone. */
export function passMark(results: Results): number | undefined {
  return movieLensEdition(results) === MOVIELENS_10M ? 0.8649 : undefined;
}

export function isCourseSplit({ split }: Results): boolean {
  return (
    split.method === "harvardx" && split.fraction === undefined && split.seed === 1 && split.sampleKind === "rounding"
  );
}
