import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { crossValidate, explore, type Learner, rank, score, tune } from "../../packages/eval/dist/index.js";
import { type Dataset, readPairs, readRatings } from "../../packages/ingest/dist/index.js";
import { fit, load, type Model, parseSpec } from "../../packages/models/dist/index.js";
import { harvardxSplit } from "../../packages/split/dist/index.js";
import { generated } from "../generate.ts";
import { editionFolder, freshFolder, triple, WORK, writeLines } from "../inputs.ts";
import { matinee, perCall } from "../process.ts";
import { duration, markdownTable } from "../table.ts";

/** Far sparser than anything that the defaults were chosen on, in no order, with long ids and no catalogue. */
const SPARSE = { ratings: 1e6, users: 250_000, items: 100_000, ids: "uuid", shuffled: true } as const;
const FITTED = [
  "baseline",
  "mf",
  "bayes:effort=fast",
  "knn-item",
  "knn-user",
  "forest",
  "blend:models=mf+baseline",
  "ials",
];

export type Timings = Map<string, string>;

/** Every feature, as a whole command and as a library call on data already loaded. */
export async function features(): Promise<string> {
  const sources = {
    Sample: fileURLToPath(new URL("../../data/sample", import.meta.url)),
    "1M": editionFolder("ml-1m"),
    "10M": editionFolder("ml-10m"),
    Sparse: await generated(SPARSE),
  };
  const columns: Timings[] = [];
  for (const source of Object.values(sources)) {
    const timings: Timings = new Map();
    const { data } = await readRatings(source);
    await timeStudies(timings, source, data);
    await timeServing(timings, source, data);
    columns.push(timings);
  }
  return timingsTable(Object.keys(sources), columns);
}

export function timingsTable(names: readonly string[], columns: readonly Timings[]): string {
  const rows = [...columns[0].keys()].map((feature) => [
    feature,
    ...columns.map((timings) => timings.get(feature) ?? "not run"),
  ]);
  return markdownTable(["Command / library", ...names], rows);
}

export async function both(
  timings: Timings,
  feature: string,
  args: string[],
  library: () => unknown,
  quick = false,
): Promise<void> {
  const { seconds } = matinee(...args);
  const started = performance.now();
  await library();
  timings.set(
    feature,
    `${duration(seconds)} / ${duration(quick ? perCall(library, 100) : (performance.now() - started) / 1000)}`,
  );
}

async function timeStudies(timings: Timings, source: string, data: Dataset): Promise<void> {
  const out = freshFolder("features");
  const learner = (settings = {}): Learner => ({
    name: "mf",
    fit: (train) => fit(train, { model: "mf", ...settings }),
  });
  await both(timings, "`inspect`", ["inspect", source], () => readRatings(source));
  await both(
    timings,
    "`train`, capstone's best",
    ["train", source, "--model", "reg-movie-user-age", "--out", out],
    async () => {
      const { train, heldOut } = harvardxSplit(data);
      return [explore(train), score(await fit(train, { model: "reg-movie-user-age" }), heldOut)];
    },
  );
  timings.set("`report`", duration(matinee("report", out).seconds));
  await both(timings, "`cv`, `mf`, 3 folds", ["cv", source, "--model", "mf", "--folds", "3", "--out", out], () =>
    crossValidate(data, [learner()], { folds: 3 }),
  );
  await both(
    timings,
    "`tune`, `mf`, 2 trials",
    ["tune", source, "--model", "mf:factors=32,epochs=10", "--trials", "2", "--out", out],
    async () => {
      const { train, heldOut } = harvardxSplit(data);
      const space = { penalty: { low: 0.5, high: 2 } };
      const { best } = await tune((settings) => learner({ epochs: 10, ...settings }), [harvardxSplit(train)], {
        space,
        trials: 2,
      });
      return score(await learner({ epochs: 10, ...best.settings }).fit(train, { goal: "random" }), heldOut);
    },
  );
  await both(
    timings,
    "`train --top 10`, `mf`",
    ["train", source, "--model", "mf", "--top", "10", "--out", out],
    async () => {
      const split = harvardxSplit(data);
      return rank(await learner().fit(split.train, { goal: "random" }), split);
    },
  );
  for (const spec of FITTED) {
    // Comparing all users of 10M takes minutes.
    if (spec === "knn-user" && data.users.length > 5e6) continue;
    const args = ["fit", source, "--model", spec, "--out", join(WORK, "features.matinee")];
    await both(timings, `\`fit\`, \`${spec}\``, args, () => fit(data, parseSpec(spec)));
  }
}

async function timeServing(timings: Timings, source: string, data: Dataset): Promise<void> {
  const [file, pairs, own] = ["features.matinee", "pairs.csv", "own.csv"].map((name) => join(WORK, name));
  matinee("fit", source, "--model", "mf", "--out", file);
  const model: Model = await load(file);
  const [user, item] = [data.userIds[0], data.itemIds[0]];
  const ratings = data.itemIds
    .slice(0, 100)
    .map((id, at) => ({ item: data.catalogue?.get(id)?.title ?? id, rating: 1 + (at % 5) }));
  writeFileSync(own, ratings.map((row) => `${row.item}\t${row.rating}\n`).join(""));
  writeLines(pairs, 100_000, (row) => triple(data, row, ","));
  const loaded = await readPairs(pairs);
  await both(timings, "`predict`, 100,000 pairs", ["predict", file, pairs], () => model.predictAll(loaded), true);
  await both(timings, "`recommend --user`", ["recommend", file, "--user", user], () => model.recommend(user), true);
  await both(
    timings,
    "`recommend --ratings`, 100 titles",
    ["recommend", file, "--ratings", own],
    () => model.recommend({ ratings }),
    true,
  );
  await both(timings, "`similar`", ["similar", file, item], () => model.similar(item), true);
  await both(
    timings,
    "`explain`",
    ["explain", file, "--user", user, "--item", item],
    () => model.explain(user, item),
    true,
  );
}
