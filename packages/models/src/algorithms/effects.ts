import { intern } from "@matinee/core";
import { valuesBy, yearsOf } from "../data/features.ts";
import type { TrainingSet } from "../data/training-set.ts";
import { type Biases, residualSums } from "./biases.ts";

export const EFFECTS = ["movie", "user", "age", "genre"] as const;

export type Effect = (typeof EFFECTS)[number];

export interface Grouped {
  /** The group of each member; -1 for none. */
  readonly groups: Int32Array;
  readonly groupCount: number;
}

/** The capstone's own choice, for when there is no sweep. */
export const USUAL_LAMBDA = 5;

interface FittedEffect {
  readonly effect: Effect;
  /** One value for each group. */
  readonly values: Float64Array;
  /** The group of each user or item; -1 for none. */
  readonly groups: Int32Array;
}

export interface FittedEffects {
  /** All the effects, added up by user and by item. */
  readonly biases: Biases;
  readonly effects: readonly FittedEffect[];
}

/**
 * rating = centre + one effect after another, where
 *
 *     effect[group] = sum of the group's residuals so far / (their count + lambda)
 *
 * Each effect is fitted once, in the order given (McKinnon 2020, "MovieLens HarvardX Capstone Project"). An item with no
 * release year has no age effect, and one with no genres no genre effect. Given the first effects as `start`, it adds
 * the rest to them in place.
 */
export function fitEffects(
  training: TrainingSet,
  centre: number,
  sequence: readonly Effect[],
  lambda: number,
  start?: FittedEffects,
): FittedEffects {
  const { userIds, itemIds } = training.data;
  const biases = start?.biases ?? {
    mean: centre,
    user: new Float64Array(userIds.length),
    item: new Float64Array(itemIds.length),
    userLambda: sequence.includes("user") ? lambda : undefined,
  };
  const effects = sequence.map((effect, step): FittedEffect => {
    if (start?.effects[step]) return start.effects[step];
    const side = effect === "user" ? "user" : "item";
    const own = biases[side];
    const grouped = groupsFor(effect, training);
    const { groups } = grouped;
    const values = shrunkMeans(grouped, residualSums(training, biases, side), lambda, training.totals[side].counts);
    for (let member = 0; member < groups.length; member++)
      if (groups[member] >= 0) own[member] += values[groups[member]];
    return { effect, values, groups };
  });
  return { biases, effects };
}

/** Each group's sum of residuals / (its ratings + lambda). Without `counts`, each member is one rating. */
export function shrunkMeans(
  { groups, groupCount }: Grouped,
  residuals: Float64Array,
  lambda: number,
  counts?: ArrayLike<number>,
): Float64Array {
  const values = new Float64Array(groupCount);
  const sizes = new Float64Array(groupCount).fill(lambda);
  for (let member = 0; member < groups.length; member++) {
    if (groups[member] < 0) continue;
    values[groups[member]] += residuals[member];
    sizes[groups[member]] += counts ? counts[member] : 1;
  }
  for (let group = 0; group < groupCount; group++) values[group] /= sizes[group];
  return values;
}

function groupsFor(effect: Effect, training: TrainingSet): Grouped {
  if (effect === "age") return ageGroups(training);
  if (effect === "genre") return genreGroups(training);
  return ownGroups(training.data[effect === "user" ? "userIds" : "itemIds"].length);
}

function ownGroups(groupCount: number): Grouped {
  const groups = new Int32Array(groupCount);
  for (let member = 0; member < groupCount; member++) groups[member] = member;
  return { groups, groupCount };
}

/** Items of one age are those of one release year. */
function ageGroups(training: TrainingSet): Grouped {
  const { items, itemCount } = training.corpus();
  const groupOfYear = new Map<number, number>();
  const groups = Int32Array.from(yearsOf(items.features).subarray(0, itemCount), (year) =>
    Number.isNaN(year) ? -1 : intern(groupOfYear, year),
  );
  return { groups, groupCount: groupOfYear.size };
}

/** Items with the very same genres, in any order, are one group. */
function genreGroups(training: TrainingSet): Grouped {
  const { items, itemCount } = training.corpus();
  const genresOf = valuesBy(items.features, "genre");
  const combinations = new Map<string, number>();
  const groups = Int32Array.from({ length: itemCount }, (_, item) => {
    const genres = genresOf(item);
    return genres.length === 0 ? -1 : intern(combinations, JSON.stringify(genres.sort()));
  });
  return { groups, groupCount: combinations.size };
}

/** What a richer model predicts for an unknown user or item. */
export function fallbackBiases(training: TrainingSet): Biases {
  return fitEffects(training, training.scale.mean, ["movie", "user"], USUAL_LAMBDA).biases;
}
