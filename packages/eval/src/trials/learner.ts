import type { Dataset, JobOptions } from "@matinee/core";
import type { Goal } from "@matinee/split";
import type { Predictor } from "../metrics/predictor.ts";
import type { FitFacts } from "../results/schema.ts";

/** What a learner is told. Matinee's `fit` takes all of it as options. */
export interface FitContext extends JobOptions {
  /** What the held-out rows stand for. */
  readonly goal: Goal;
  /** Present where items that a user has already met count as hits. */
  readonly repeats?: true;
  /** The command's `--seed`. */
  readonly seed?: number;
}

/** A way to fit a model. It is shown training rows only. */
export interface Learner<Model extends Predictor = Predictor> {
  /** Identifies its trials, so it must change when the options do. */
  readonly name: string;
  /** A journal reuses a trial only while this stays the same. */
  readonly version?: string;
  fit(train: Dataset, context: FitContext): Model | Promise<Model>;
  /** What `compare` records of the fit, beside its scores. */
  describe?(model: Model, train: Dataset): FitFacts | Promise<FitFacts>;
}
