import seedrandom from "seedrandom";
import { groupRows, selectRows } from "../../packages/core/src/index.ts";
import { rank, score } from "../../packages/eval/dist/index.js";
import { type Dataset, readRatings } from "../../packages/ingest/dist/index.js";
import { fit, type Model, parseSpec } from "../../packages/models/dist/index.js";
import { timeSplit } from "../../packages/split/dist/index.js";
import { editionFolder } from "../inputs.ts";
import { duration, markdownTable, type Row } from "../table.ts";
import { dataSet } from "./lists/sets.ts";

const NEW_SHARE = 0.1;

/** A tenth of the items is kept out of the fit, and then described by an update, with no events. */
export async function newItems(): Promise<string> {
  const sets = [
    ["ml-1m", editionFolder("ml-1m"), ["baseline", "mf", "bayes:effort=fast", "ials", "auto"]],
    ["amazon-beauty", dataSet("amazon-beauty"), ["ials", "auto"]],
  ] as const;
  const rows: Row[] = [];
  for (const [name, path, specs] of sets) {
    const { data } = await readRatings(path);
    const random = seedrandom.alea("new items");
    const isNew = Uint8Array.from(data.itemIds, () => +(random() < NEW_SHARE));
    const marks = Uint8Array.from(data.items, (item) => isNew[item]);
    const [train, heldOut] = [selectRows(data, marks, 0), selectRows(data, marks, 1)];
    const among = heldOut.itemIds;
    const describe = (ids: readonly string[]): Dataset["catalogue"] =>
      new Map(ids.map((id) => [id, data.catalogue?.get(id) ?? { genres: [] }]));
    const ndcgOf = async (recommend: (user: string) => { item: string }[]): Promise<string> =>
      (await rank({ recommend }, { train, heldOut })).ndcg.toFixed(4);
    rows.push([`\`${name}\``, "Tag similarity", "", "", await ndcgOf(byTags(train, among))]);
    for (const spec of specs) {
      const model = await fit({ ...train, catalogue: describe(train.itemIds) }, parseSpec(spec));
      const rmse = (): string => (model.capabilities.ratings ? score(model, heldOut).rmse.toFixed(4) : "");
      const fallback = rmse();
      model.update({ ...selectRows(data, marks, 2), catalogue: describe(among) });
      rows.push([
        `\`${name}\``,
        `\`${spec}\``,
        fallback,
        rmse(),
        await ndcgOf((user) => model.recommend(user, { among })),
      ]);
      model.dispose();
    }
  }
  return markdownTable(["Data", "Model", "RMSE of the fallback", "RMSE once placed", "NDCG@10 among new items"], rows);
}

/** The cosine of each item's IDF-weighted genres and tags with those of the user's liked items. */
function byTags(
  { users, items, ratings, userIds, itemIds, catalogue }: Dataset,
  among: readonly string[],
): (user: string) => { item: string }[] {
  const tagsOf = (id: string): string[] => [...(catalogue?.get(id)?.genres ?? []), ...(catalogue?.get(id)?.tags ?? [])];
  const counts = new Map<string, number>();
  for (const tag of itemIds.flatMap(tagsOf)) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  const vectorOf = (id: string): [string, number][] => {
    const rarities = tagsOf(id).map((tag) => Math.log(itemIds.length / (counts.get(tag) ?? 1)));
    return tagsOf(id).map((tag, at) => [tag, rarities[at] / (Math.hypot(...rarities) || 1)]);
  };
  const [known, candidates] = [itemIds.map(vectorOf), among.map(vectorOf)];
  const { starts, rows } = groupRows(users, userIds.length);
  const mean = (ratings?.reduce((total, rating) => total + rating, 0) ?? 0) / users.length;
  const rowOf = new Map(userIds.map((id, user) => [id, user]));
  return (id) => {
    const user = rowOf.get(id);
    const profile = new Map<string, number>();
    for (const row of user === undefined ? [] : rows.subarray(starts[user], starts[user + 1]))
      for (const [tag, weight] of (ratings?.[row] ?? 0) >= mean ? known[items[row]] : [])
        profile.set(tag, (profile.get(tag) ?? 0) + weight);
    const cosines = candidates.map((vector) =>
      vector.reduce((total, [tag, weight]) => total + weight * (profile.get(tag) ?? 0), 0),
    );
    return [...among.keys()]
      .sort((a, b) => cosines[b] - cosines[a])
      .slice(0, 10)
      .map((at) => ({ item: among[at] }));
  };
}

/** Fits the first 80% by time, streams the next 10%, and scores the last. */
export async function drift(): Promise<string> {
  const sets = [
    ["ml-1m", editionFolder("ml-1m"), ["baseline", "mf", "bayes:effort=fast", "ials", "auto"]],
    ["movietweetings", dataSet("movietweetings"), ["baseline", "mf", "trending", "auto"]],
    ["online-retail", dataSet("online-retail"), ["trending", "ials", "auto"]],
  ] as const;
  const rows: Row[] = [];
  for (const [name, path, specs] of sets) {
    const split = timeSplit((await readRatings(path)).data);
    const early = timeSplit(split.train, { holdout: 1 / 9 });
    for (const spec of specs) {
      const options = { ...parseSpec(spec), goal: "future" as const };
      const usesLists = !["baseline", "mf", "bayes"].includes(options.model as string);
      // The model that was not updated is spared the items that its users have met since, as any app would spare it.
      const measure = async (model: Model): Promise<number> =>
        usesLists ? (await rank(sparing(model, early.heldOut), split)).ndcg : score(model, split.heldOut).rmse;
      const model = await fit(early.train, options);
      const stale = await measure(model);
      model.update({ ...early.heldOut, catalogue: undefined });
      const [updated, refitted] = [await measure(model), await measure(await fit(split.train, options))];
      const figures = [stale, updated, refitted].map((value) => value.toFixed(4));
      rows.push([
        `\`${name}\``,
        `\`${spec}\``,
        usesLists ? "NDCG@10" : "RMSE",
        ...figures,
        refitted > stale === usesLists
          ? `${Math.round((100 * (updated - stale)) / (refitted - stale))}%`
          : "The refit gains nothing",
      ]);
    }
  }
  return markdownTable(["Data", "Model", "Measure", "Stale", "Updated", "Refitted", "Gain recovered"], rows);
}

function sparing(
  model: Model,
  { users, items, userIds, itemIds }: Dataset,
): { recommend(user: string): { item: string }[] } {
  const met = new Map<string, string[]>(userIds.map((id) => [id, []]));
  for (const [row, user] of users.entries()) met.get(userIds[user])?.push(itemIds[items[row]]);
  return { recommend: (user) => model.recommend(user, { exclude: met.get(user) ?? [] }) };
}

const EVENTS_TIMED = 2000;

/** One event at a time on 10M. Every twentieth is of a new item, and every tenth of a new user. */
export async function updateCost(): Promise<string> {
  const { data } = await readRatings(editionFolder("ml-10m"));
  const rows: Row[] = [];
  for (const spec of ["mf", "bayes:effort=fast", "ials", "auto"]) {
    const model = await fit(data, parseSpec(spec));
    const [updates, lists]: number[][] = [[], []];
    const timed = (into: number[], work: () => unknown): void => {
      const started = performance.now();
      work();
      into.push((performance.now() - started) / 1000);
    };
    for (let at = 0; at < EVENTS_TIMED; at++) {
      const user = at % 10 ? data.userIds[(at * 7919) % data.userIds.length] : `new ${at}`;
      const item = at % 20 === 1 ? `new ${at}` : data.itemIds[(at * 101) % data.itemIds.length];
      timed(updates, () => model.update([{ user, item, rating: 4 }]));
      timed(lists, () => model.recommend(user));
    }
    const forgetting: number[] = [];
    timed(forgetting, () => model.forget(data.userIds[1]));
    const at = (times: number[], share: number): string =>
      duration(times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]);
    rows.push([`\`${spec}\``, at(updates, 0.5), at(updates, 0.99), at(lists, 0.5), at(forgetting, 0)]);
    model.dispose();
  }
  return markdownTable(["Model", "`update`, median", "99th percentile", "The next list, median", "`forget`"], rows);
}
