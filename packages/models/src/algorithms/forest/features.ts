import { intern } from "@matinee/core";
import type { Corpus } from "../../data/corpus.ts";
import { valuesBy, yearsOf } from "../../data/features.ts";
import type { UserHistory } from "../../data/history.ts";
import { DAY } from "../../signals/clock.ts";
import { type ItemFacts, LAMBDA } from "./item-facts.ts";

/** In the order in which `describe` writes them. */
export const FEATURES: readonly string[] = [
  "baseline",
  "user bias",
  "user activity",
  "user spread",
  "item bias",
  "item popularity",
  "item spread",
  "item audience",
  "user's liking for well-rated items",
  "user's liking for popular items",
  "user's liking for the genres",
  "user's liking for the genre mix",
  "user's share of the genres",
  "release year",
  "user's liking for the era",
  "time",
  "time since user's first rating",
  "user's mood that day",
];

/** Stands for a missing year or time, below every real one. */
const MISSING = -1e30;

export interface FeatureSettings {
  readonly eraYears: number;
  /** These shrink a user's bias and spread, and a liking, where they rest on few ratings. */
  readonly userLambda: number;
  readonly likingLambda: number;
}

export const FEATURE_SETTINGS: FeatureSettings = { eraYears: 8, userLambda: LAMBDA, likingLambda: 8 };

/** Each item's genres, genre mix and era, as small numbers from one sequence. */
export class Labels {
  readonly genres: readonly (readonly number[])[];
  /** -1 for none. */
  readonly mixes: Int32Array;
  readonly eras: Int32Array;
  readonly years: Float32Array;
  readonly settings: FeatureSettings;

  constructor({ items, itemCount }: Corpus, settings: FeatureSettings) {
    const numbers = new Map<string, number>();
    const numberOf = (label: string): number => intern(numbers, label);
    const genresOf = valuesBy(items.features, "genre");
    const years = yearsOf(items.features).subarray(0, itemCount);
    this.settings = settings;
    this.genres = Array.from(years, (_, item) => genresOf(item).map((genre) => numberOf(`genre ${genre}`)));
    this.mixes = Int32Array.from(this.genres, (genres) => (genres.length > 0 ? numberOf(`mix ${genres}`) : -1));
    this.eras = Int32Array.from(years, (year) =>
      Number.isNaN(year) ? -1 : numberOf(`era ${Math.floor(year / settings.eraYears)}`),
    );
    this.years = Float32Array.from(years, (year) => (Number.isNaN(year) ? MISSING : year));
  }
}

/** Residuals added up by label or by day. */
class Likings {
  private readonly totals = new Map<number, { sum: number; count: number }>();
  private readonly lambda: number;

  constructor(lambda: number) {
    this.lambda = lambda;
  }

  add(key: number, residual: number): void {
    const total = this.totals.get(key);
    if (!total) this.totals.set(key, { sum: residual, count: 1 });
    else {
      total.sum += residual;
      total.count++;
    }
  }

  of(key: number): number {
    const total = this.totals.get(key);
    return total ? total.sum / (total.count + this.lambda) : 0;
  }

  countOf(key: number): number {
    return this.totals.get(key)?.count ?? 0;
  }
}

/** Sums a user up from their ratings. The result writes the features of any item at any time; the first is the baseline. */
export function describer(
  own: UserHistory,
  facts: ItemFacts,
  labels: Labels,
  { mean, unit }: Corpus["scale"],
): (item: number, time: number, into: Float32Array) => void {
  const { userLambda, likingLambda } = labels.settings;
  const items = Array.from(own.items);
  const count = items.length;
  const offsets = items.map((item, at) => own.ratings[at] - mean - facts.bias[item]);
  const bias = offsets.reduce((a, b) => a + b, 0) / (count + userLambda);
  const residuals = offsets.map((offset) => offset - bias);
  const spread = Math.sqrt(
    residuals.reduce((total, residual) => total + residual * residual, userLambda * unit * unit) / (count + userLambda),
  );
  const byQuality = trendAlong(facts.bias, items, residuals, 3 * unit * unit);
  const byPopularity = trendAlong(facts.popularity, items, residuals, 60);
  const [byLabel, byDay] = [new Likings(likingLambda), new Likings(likingLambda)];
  let firstTime = Infinity;
  items.forEach((item, at) => {
    for (const genre of labels.genres[item]) byLabel.add(genre, residuals[at]);
    if (labels.mixes[item] >= 0) byLabel.add(labels.mixes[item], residuals[at]);
    if (labels.eras[item] >= 0) byLabel.add(labels.eras[item], residuals[at]);
    const time = own.times?.[at] ?? Number.NaN;
    if (Number.isNaN(time)) return;
    byDay.add(Math.floor(time / DAY), residuals[at]);
    firstTime = Math.min(firstTime, time);
  });

  return (item, time, into) => {
    const genres = labels.genres[item];
    let liking = 0;
    let share = 0;
    for (const genre of genres) {
      liking += byLabel.of(genre);
      share += byLabel.countOf(genre) / (count * genres.length);
    }
    const timed = !Number.isNaN(time) && firstTime < Infinity;
    let at = 0;
    into[at++] = mean + bias + facts.bias[item];
    into[at++] = bias;
    into[at++] = count;
    into[at++] = spread;
    into[at++] = facts.bias[item];
    into[at++] = facts.popularity[item];
    into[at++] = facts.spread[item];
    into[at++] = facts.audience[item];
    into[at++] = byQuality(item);
    into[at++] = byPopularity(item);
    into[at++] = liking / Math.sqrt(genres.length) || 0;
    into[at++] = byLabel.of(labels.mixes[item]);
    into[at++] = share || 0;
    into[at++] = labels.years[item];
    into[at++] = byLabel.of(labels.eras[item]);
    // With no time given, the prediction is for some day well after all the others.
    into[at++] = timed ? time : -MISSING;
    into[at++] = timed ? time - firstTime : -MISSING;
    into[at] = timed ? byDay.of(Math.floor(time / DAY)) : 0;
  };
}

/** The ridge regression of the residuals on one fact about their items. */
function trendAlong(
  fact: Float32Array,
  items: readonly number[],
  residuals: readonly number[],
  penalty: number,
): (item: number) => number {
  const centre = items.reduce((total, item) => total + fact[item], 0) / items.length || 0;
  const products = items.reduce((total, item, at) => total + (fact[item] - centre) * residuals[at], 0);
  const squares = items.reduce((total, item) => total + (fact[item] - centre) ** 2, penalty);
  return (item) => (products / squares) * (fact[item] - centre);
}
