import { type Dataset, excerpt, MatineeError, type Pairs } from "@matinee/core";
import { foldsOf, type Split } from "@matinee/split";
import type { Learner } from "./learner.ts";
import { Stage } from "./stage.ts";
import type { Trial } from "./trial.ts";

/** The rows and the code that trials refer to. Trials of one split share its stage. */
export class TrialInputs {
  /** A dataset for trials of folds, or splits for trials of a given one. */
  readonly rows: Dataset | readonly Split[];
  readonly learnerOf: (trial: Trial) => Learner;
  /** The pairs that each fold holds out, where the folds are given. */
  readonly folds?: readonly Pairs[];
  private readonly stages = new Map<string, Stage>();

  constructor(rows: Dataset | readonly Split[], learnerOf: (trial: Trial) => Learner, folds?: readonly Pairs[]) {
    this.rows = rows;
    this.folds = folds;
    this.learnerOf = learnerOf;
  }

  /** @internal */
  stageOf({ split, seed, measure }: Trial): Stage {
    const repeats = measure.lists?.rule.repeats;
    const key = JSON.stringify([split, seed, repeats]);
    const known = this.stages.get(key);
    if (known) return known;
    // Each fold is as large as the dataset, so only the latest is kept.
    if ("fold" in split) this.stages.clear();
    const whole = "users" in this.rows ? this.rows : undefined;
    const stage = new Stage(this.splitOf(split, seed), { seed, repeats, whole });
    this.stages.set(key, stage);
    return stage;
  }

  private splitOf(split: Trial["split"], seed: number): Split {
    const { rows } = this;
    if ("fold" in split && "users" in rows) {
      return foldsOf(rows, { folds: this.folds ?? split.folds, window: split.window, seed })[split.fold]();
    }
    if ("given" in split && !("users" in rows) && rows[split.given]) return rows[split.given];
    throw new MatineeError("BAD_OPTION", `The trial's split, ${JSON.stringify(split)}, is not among its inputs.`);
  }
}

/** Finds each trial's learner by its name. */
export function byName(learners: readonly Learner[]): (trial: Trial) => Learner {
  if (learners.length === 0) throw new MatineeError("BAD_OPTION", "There are no learners to score.");
  const names = learners.map(({ name }) => name);
  const repeated = names.findIndex((name, at) => names.indexOf(name) < at);
  if (repeated >= 0) {
    throw new MatineeError("BAD_OPTION", `Two learners are named ${excerpt(names[repeated])}. Give each its own name.`);
  }
  return ({ model }) => learners[names.indexOf(model.name)];
}
