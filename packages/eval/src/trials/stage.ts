import { type Dataset, feedbackOf, locateIds } from "@matinee/core";
import { checkSplit, type Split } from "@matinee/split";
import { UserBootstrap } from "../metrics/bootstrap.ts";
import type { Errors } from "../metrics/errors.ts";
import { ListScorer } from "../metrics/hits.ts";
import type { ListPlan } from "../metrics/list-plan.ts";
import { countUnknown, type Located, locate, popularityBreakdown } from "../metrics/popularity.ts";
import type { ByPopularity } from "../results/scores.ts";

interface StageOptions {
  readonly seed: number;
  readonly repeats?: boolean;
  /** The dataset of which the split is a fold. */
  readonly whole?: Dataset;
}

/** A checked split, with all that its trials share, each part worked out when first needed. */
export class Stage {
  readonly split: Split;
  /** Whether a rating predictor can be scored by its errors. */
  readonly rated: boolean;
  readonly unknown: number;
  private readonly options: StageOptions;
  private readonly located: Located;
  private readonly listScorers = new Map<string, ListScorer>();
  private resamples?: UserBootstrap;
  private breakdown?: (errors: Errors) => ByPopularity;
  private heldOutAt?: Int32Array;

  constructor(split: Split, options: StageOptions) {
    this.split = checkSplit(split, options);
    const { train, heldOut } = this.split;
    this.options = options;
    this.rated = feedbackOf(train) === "ratings" && heldOut.ratings !== undefined;
    this.located = locate(train, heldOut);
    this.unknown = countUnknown(train, heldOut, this.located);
  }

  bootstrap(): UserBootstrap {
    this.resamples ??= new UserBootstrap(this.split.heldOut, this.options);
    return this.resamples;
  }

  listScorer(plan: ListPlan): ListScorer {
    const key = JSON.stringify(plan);
    const scorer = this.listScorers.get(key) ?? new ListScorer(this.split, this.located, plan);
    this.listScorers.set(key, scorer);
    return scorer;
  }

  byPopularity(errors: Errors): ByPopularity {
    this.breakdown ??= popularityBreakdown(this.split.train, this.split.heldOut, this.located);
    return this.breakdown(errors);
  }

  /** A fold's values by held-out user, in the order of the whole dataset's users, so that folds can be added up. */
  aligned(byUser: ArrayLike<number>): ArrayLike<number> {
    const { whole } = this.options;
    if (!whole) return byUser;
    this.heldOutAt ??= locateIds(whole.userIds, this.split.heldOut.userIds);
    return Float64Array.from(this.heldOutAt, (at) => (at < 0 ? 0 : byUser[at]));
  }
}
