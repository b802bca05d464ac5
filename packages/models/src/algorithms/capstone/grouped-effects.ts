import {
  type Dataset,
  excerpt,
  feedbackOf,
  type ItemInfo,
  type JobOptions,
  MatineeError,
  seedOf,
  type UserInfo,
} from "@matinee/core";
import { rowOf } from "../../data/corpus.ts";
import { TrainingSet } from "../../data/training-set.ts";
import { sumBiases } from "../biases.ts";
import { EFFECTS, type Effect } from "../effects.ts";
import { resolveOptions } from "../options.ts";
import { REGULARISED_OPTIONS } from "./index.ts";
import { fitWithRowEffects, type Grouping } from "./row-effects.ts";
import type { SweepPoint } from "./sweep.ts";

/** What is known of a rating before it is given. */
export interface Occasion {
  readonly user: string;
  readonly item: string;
  /** Unix seconds. */
  readonly time?: number;
  readonly itemInfo?: ItemInfo;
  readonly userInfo?: UserInfo;
}

export type Group = string | number | boolean;

/** Names a rating's group. A rating with undefined, null or NaN has no such effect. */
export type GroupOf = (occasion: Occasion) => Group | null | undefined;

export interface GroupedEffectsOptions {
  readonly name: string;
  /** The built-in effects to fit first: movie and user by default. */
  readonly after?: readonly Effect[];
  /** Fitted in order, each to what the earlier ones leave. */
  readonly effects: readonly GroupOf[];
  /** Shrinkage; by default the best of 0 to 10 on an inner split. */
  readonly lambda?: number;
}

export interface GroupedEffectsModel {
  readonly options: { readonly lambda: number };
  /** RMSE on the inner split for each lambda tried. */
  readonly sweep?: SweepPoint[];
  /** For each of the effects given, each group's value. */
  readonly effects: readonly ReadonlyMap<Group, number>[];
  predict(user: string, item: string, time?: number): number;
}

/** A `Learner`, as `@matinee/eval` and `--model` take. */
export interface GroupedEffects {
  readonly name: string;
  fit(train: Dataset, context?: JobOptions & { readonly seed?: number }): Promise<GroupedEffectsModel>;
  describe(model: GroupedEffectsModel): {
    options: { lambda: number };
    /** The built-in model that the effects are added to. */
    base: string;
    sweep?: SweepPoint[];
    testRmse?: number;
  };
}

/** The capstone's regularised model, with effects of your own added. */
export function groupedEffects({
  name,
  after = ["movie", "user"],
  effects,
  lambda,
}: GroupedEffectsOptions): GroupedEffects {
  resolveOptions(name, REGULARISED_OPTIONS, { lambda });
  if (!Array.isArray(after) || !after.every((effect) => EFFECTS.includes(effect)))
    throw new MatineeError("BAD_OPTION", `after must be a list of some of ${EFFECTS.join(", ")}.`);
  if (!Array.isArray(effects) || !effects.every((effect) => typeof effect === "function"))
    throw new MatineeError("BAD_OPTION", "effects must be a list of functions, each of which names a rating's group.");
  return {
    name,
    async fit(train, context = {}) {
      if (feedbackOf(train) !== "ratings")
        throw new MatineeError("BAD_OPTION", `${excerpt(name)} predicts ratings, but the data is events.`);
      const training = new TrainingSet(train);
      const groupers = effects.map((groupOf) => grouperOf(groupOf, train));
      const job = { ...context, seed: seedOf(context) };
      const { fitted, rowEffects, ...chosen } = await fitWithRowEffects(
        training,
        after,
        groupers.map(byRow),
        lambda,
        job,
      );
      const { users, items, userCount, itemCount } = training.corpus();
      return {
        options: { lambda: chosen.lambda },
        sweep: chosen.sweep,
        effects: rowEffects,
        predict: (user, item, time) =>
          groupers.reduce(
            (sum, grouper, step) => sum + (rowEffects[step].get(grouper(user, item, time) as Group) ?? 0),
            sumBiases(fitted.biases, rowOf(users, user, userCount), rowOf(items, item, itemCount)),
          ),
      };
    },
    describe: ({ options, sweep }) => ({
      options,
      base: ["reg", ...after].join("-"),
      sweep,
      testRmse: sweep?.find((point) => point.lambda === options.lambda)?.rmse,
    }),
  };
}

type Grouper = (user: string, item: string, time?: number) => Group | undefined;

function grouperOf(groupOf: GroupOf, { catalogue, userInfo }: Dataset): Grouper {
  return (user, item, given) => {
    const time = Number.isNaN(given) ? undefined : given;
    const group = groupOf({ user, item, time, itemInfo: catalogue?.get(item), userInfo: userInfo?.get(user) });
    if (group === null || Number.isNaN(group)) return undefined;
    // No two arrays or dates are the same key, so each rating would silently have a group to itself.
    if (typeof group === "object")
      throw new MatineeError("BAD_OPTION", `A group must be text, a number or a boolean, not ${excerpt(group)}.`);
    return group;
  };
}

function byRow(grouper: Grouper): Grouping<Group> {
  return ({ users, items, times, userIds, itemIds }) =>
    (row) =>
      grouper(userIds[users[row]], itemIds[items[row]], times?.[row]);
}
