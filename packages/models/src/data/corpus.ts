import { type Dataset, type Feedback, type Id, type ItemInfo, idText, indexOfIds } from "@matinee/core";
import { buildFeatures, type FeatureMatrix, valuesBy } from "./features.ts";
import type { History } from "./history.ts";

export interface Scale {
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  /** The standard deviation, or 1 if all ratings are equal. Factor models work in these units. */
  readonly unit: number;
}

/** The users, or the items. */
export interface Table {
  /** Those with training events come first. The rest are known by their attributes alone. */
  readonly ids: readonly string[];
  readonly features: FeatureMatrix;
}

export interface ItemTable extends Table {
  /** Missing without a catalogue; empty for an item that has no title. */
  readonly titles?: readonly string[];
  /** 0 for an item that has none. */
  readonly imdbIds?: Float64Array;
}

export interface Sizes {
  /** How many have training events. An algorithm has a row for each of these, and never meets the others. */
  readonly userCount: number;
  readonly itemCount: number;
  readonly eventCount: number;
}

/** What every fitted model keeps of its training set. */
export interface Corpus extends Sizes {
  readonly feedback: Feedback;
  /** False where the rows had no ratings, not even equal ones. */
  readonly rated: boolean;
  /** How much each kind of event counted, so that later ones count the same. */
  readonly kindWeights?: Dataset["kindWeights"];
  /** Of a public model, which has no users: the fewest behind anything that it holds, and how many it was fitted on. */
  readonly published?: { readonly minUsers: number; readonly userCount: number };
  readonly users: Table;
  readonly items: ItemTable;
  readonly scale: Scale;
  /** Each item's number of users. */
  readonly popularity: Int32Array;
  readonly history: History;
}

/** How many users the model was fitted on. */
export function populationOf({ published, userCount }: Corpus): number {
  return published?.userCount ?? userCount;
}

export function userTableOf({ userIds, userInfo }: Pick<Dataset, "userIds" | "userInfo">): Table {
  return tableOf(userIds, userInfo);
}

export function itemTableOf({ itemIds, catalogue }: Pick<Dataset, "itemIds" | "catalogue">): ItemTable {
  const table = tableOf(itemIds, catalogue);
  if (!catalogue) return table;
  const infos = table.ids.map((id) => catalogue.get(id));
  const imdbIds = Float64Array.from(infos, (info) => info?.imdbId ?? 0);
  return { ...table, titles: infos.map((info) => info?.title ?? ""), ...(imdbIds.some(Boolean) && { imdbIds }) };
}

function tableOf(inUse: readonly string[], infos: Dataset["catalogue" | "userInfo"]): Table {
  const ids = infos ? [...new Set([...inUse, ...infos.keys()])] : inUse.slice();
  return { ids, features: buildFeatures(ids, infos) };
}

export function titleOf({ titles, ids }: ItemTable, item: number): string {
  return titles?.[item] || ids[item];
}

/** No caller ever holds a table's own ids, so its index cannot go stale. */
const indexes = new WeakMap<Table, ReadonlyMap<string, number>>();

export function indexOf(table: Table): ReadonlyMap<string, number> {
  let index = indexes.get(table);
  if (!index) {
    index = indexOfIds(table.ids);
    indexes.set(table, index);
  }
  return index;
}

/** The id's row, or -1 unless it is among the first `count`. */
export function rowOf(table: Table, id: Id, count: number = table.ids.length): number {
  const index = indexOf(table);
  const row = index.get(String(id)) ?? index.get(idText(id)) ?? -1;
  return row < count ? row : -1;
}

/** Several models are often asked about the same ids. A caller may edit them between calls, so a copy is compared. */
const lastRows = new WeakMap<
  readonly string[],
  { table: Table; count: number; ids: readonly string[]; rows: Int32Array }
>();

/** `rowOf` for each id, among those with events. The result is not to be changed. */
function rowsOf(table: Table, ids: readonly string[], count: number): Int32Array {
  const last = lastRows.get(ids);
  if (
    last?.table === table &&
    last.count === count &&
    last.ids.length === ids.length &&
    last.ids.every((id, at) => id === ids[at])
  )
    return last.rows;
  const index = indexOf(table);
  const rows = new Int32Array(ids.length);
  for (let at = 0; at < ids.length; at++) {
    const row = index.get(ids[at]) ?? -1;
    rows[at] = row < count ? row : -1;
  }
  lastRows.set(ids, { table, count, ids: ids.slice(), rows });
  return rows;
}

/** The rows of these users and of these items. */
export function locate(
  { users, items, userCount, itemCount }: Corpus,
  ids: Pick<Dataset, "userIds" | "itemIds">,
): [Int32Array, Int32Array] {
  return [rowsOf(users, ids.userIds, userCount), rowsOf(items, ids.itemIds, itemCount)];
}

/** Gives all that the table holds about an item. */
export function describerOf({ features, titles, imdbIds }: ItemTable): (item: number) => ItemInfo {
  let parts: ((row: number) => string[])[] | undefined;
  return (item) => {
    parts ??= (["genre", "tag", "year"] as const).map((kind) => valuesBy(features, kind));
    const [genres, tags, [year]] = parts.map((valuesOf) => valuesOf(item));
    const imdbId = imdbIds?.[item] || undefined;
    return { title: titles?.[item] || undefined, year: year ? Number(year) : undefined, genres, tags, imdbId };
  };
}
