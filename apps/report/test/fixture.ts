import type { ModelResult, Results } from "@matinee/eval";

const perGroup = { min: 1, lowerQuartile: 2, median: 4, mean: 9, upperQuartile: 12, max: 30 };
const counts = { ...perGroup, histogram: { edges: [1, 2, 4, 8, 16, 32], counts: [2, 2, 3, 2, 1] } };

function effect(name: "movie" | "user" | "age", size: number) {
  const quartiles = { lowerQuartile: -size / 2, median: 0, upperQuartile: size / 2 };
  return {
    effect: name,
    min: -size,
    max: size,
    mean: 0,
    ...quartiles,
    histogram: { edges: [-size, 0, size], counts: [4, 6] },
  };
}

export function model(name: string, rmse: number, rest: Partial<ModelResult> = {}): ModelResult {
  return {
    name,
    model: name,
    options: {},
    interval: { low: rmse, high: rmse },
    mae: rmse,
    byPopularity: { user: [], item: [] },
    rmse,
    seconds: 0.1,
    ...rest,
  };
}

/** A regularised model whose sweep gives these RMSEs at lambda 0, 1, 2 and so on. */
export function swept(rmse: number, sweep: number[]): ModelResult {
  const testRmse = Math.min(...sweep);
  const points = sweep.map((rmse, lambda) => ({ lambda, rmse }));
  return model("reg-movie-user", rmse, { options: { lambda: sweep.indexOf(testRmse) }, testRmse, sweep: points });
}

/** A small made-up study with every optional part. */
export function study(changes: Partial<Results> = {}, exploration: Partial<Results["exploration"]> = {}): Results {
  return {
    format: "matinee-results",
    version: 2,
    data: {
      feedback: "ratings",
      name: "club",
      fingerprint: "ab".repeat(32),
      ratings: 100,
      users: 10,
      items: 10,
      dropped: 0,
      merged: 0,
    },
    split: { method: "harvardx", seed: 1, sampleKind: "rounding", unknown: 0 },
    rows: { train: 90, validation: 10, innerTrain: 81, innerTest: 9 },
    exploration: {
      ratings: 90,
      users: 10,
      items: 10,
      mean: 4,
      median: 4,
      min: 3,
      max: 5,
      firstRows: [{ user: "1", item: "7", rating: 4, time: 86_400, title: "Alien (1979)", genres: ["Horror"] }],
      ratingsPerUser: counts,
      ratingsPerItem: counts,
      ratingValues: {
        binned: false,
        values: [
          { value: 3, count: 20 },
          { value: 4, count: 50 },
          { value: 5, count: 20 },
        ],
      },
      upperHalf: { from: 4, share: 70 / 90 },
      ratingYears: [
        { year: 2001, count: 30, mean: 4 },
        { year: 2003, count: 60, mean: 4 },
      ],
      mostRated: [{ year: 2003, title: "Alien (1979)", count: 9, mean: 4.5 }],
      genres: {
        combinations: 3,
        unlisted: 1,
        byGenre: [
          { genre: "Drama", count: 60, mean: 3.9 },
          { genre: "Horror", count: 45, mean: 4.2 },
        ],
      },
      ages: {
        referenceYear: 2020,
        undated: 0,
        summary: { min: 21, lowerQuartile: 21, median: 31, mean: 31, upperQuartile: 41, max: 41 },
        byAge: [
          { age: 21, count: 45, mean: 3.8 },
          { age: 41, count: 45, mean: 4.2 },
        ],
        trend: { intercept: 3.38, slope: 0.02, correlation: 1 },
      },
      ...exploration,
    },
    models: [
      model("mean", 1),
      model("movie-user", 0.9),
      model("movie-user-age", 0.89, { effects: [effect("movie", 2), effect("user", 1), effect("age", 0.1)] }),
      swept(0.8, [0.93, 0.91, 0.92]),
    ],
    differences: [],
    run: { threads: 2, seconds: { read: 0.1, split: 0.1, explore: 0.1, total: 1 } },
    ...changes,
  };
}
