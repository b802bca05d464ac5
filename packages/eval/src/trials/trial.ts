// What a trial is, and what comes of it. Both are JSON, so that either can be stored or sent.

import type { ListsByUser } from "../metrics/hits.ts";
import type { ListPlan } from "../metrics/list-plan.ts";
import type { ModelResult } from "../results/schema.ts";
import type { TrialResult } from "../results/scores.ts";

export type Settings = Readonly<Record<string, number>>;

export interface Fold {
  readonly fold: number;
  readonly folds: number;
  readonly window?: number | string;
  /** Of a given fold's pairs, so that no journal takes one set of folds for another. */
  readonly digest?: string;
}

/** One model, fitted and scored on one split. */
export interface Trial {
  /** The learner's name, which for Matinee's models is their spec, and in a search the settings that made it. */
  readonly model: { readonly name: string; readonly settings?: Settings };
  /** One of the splits given, or a fold of the dataset, counted from 0. */
  readonly split: { readonly given: number } | Fold;
  readonly seed: number;
  readonly measure: {
    /** Without it, lists are scored only for a model that has no RMSE, by the default plan. */
    readonly lists?: ListPlan;
    /** `means` alone; `users`, which adds intervals and each user's scores; or `diagnostics` as well. */
    readonly depth: "means" | "users" | "diagnostics";
  };
}

export type Diagnostics = Partial<Omit<ModelResult, "name" | "model" | keyof TrialResult>>;

/** The arrays by user follow the held-out set's table, or for a fold the dataset's. They may be typed or plain. */
export interface Scored {
  readonly result: TrialResult;
  /** The numbers among the predictor's `options`. */
  readonly chosen: Settings;
  readonly squaredErrors?: ArrayLike<number>;
  /** How many rows each squared error sums. */
  readonly rowCounts?: ArrayLike<number>;
  readonly lists?: ListsByUser;
  readonly diagnostics?: Diagnostics;
}

/** A fit that diverges is an outcome, with its message, since it would diverge again. */
export type Outcome = Scored | { readonly diverged: string };
