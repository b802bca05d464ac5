import {
  type Dataset,
  excerpt,
  type Feedback,
  type Id,
  type ItemInfo,
  type JobOptions,
  MatineeError,
  type Pairs,
  type Row,
  type RowOptions,
  secondsOf,
  type Time,
} from "@matinee/core";
import { platform } from "#platform";
import type { Diagnostics } from "../algorithms/algorithm.ts";
import { type Intervals, intervalAll, predictAll } from "../algorithms/batch.ts";
import type { FittedModel } from "../algorithms/fitted-model.ts";
import type { OptionValues } from "../algorithms/options.ts";
import type { Interval } from "../algorithms/scorer.ts";
import { rowOf } from "../data/corpus.ts";
import { inTimeOrder } from "../data/history.ts";
import { ANYONE } from "../data/query.ts";
import { MAGIC } from "../format/container.ts";
import { encodeModel } from "../format/model-file.ts";
import { checkKeys, type ListOptions } from "../lists/options.ts";
import { allEvents } from "../live/all-events.ts";
import { batchOf } from "../live/batch.ts";
import type { SaveOptions } from "../runtime/platform-types.ts";
import { type Explanation, explain } from "./explain.ts";
import type { Candidate, ItemQuery } from "./matching/finder.ts";
import type { NewUser } from "./matching/own-rows.ts";
import { ModelState, takesUpdates } from "./model-state.ts";
import type { ModelName } from "./registry.ts";
import type { Listed, Recommendation } from "./serving.ts";
import { type FoldedUser, type User, Users } from "./users.ts";
import { type Vectors, vectorsOf } from "./vectors.ts";

/** Longer text is likely data given in the wrong place, which messages about the path would repeat. */
const LONGEST_PATH = 4096;

/** What a model can do besides making lists. */
export interface Capabilities {
  /** Whether it predicts ratings of its own. On rated data, a model that doesn't answers `predict` as `baseline` would. */
  readonly ratings: boolean;
  readonly intervals: boolean;
  /** Whether it has `update` and `forget`. */
  readonly updates: boolean;
}

/** `items` describes new items, or known ones afresh. `weights` and `missing` are as in `fit`. */
export type UpdateOptions = Pick<RowOptions, "items" | "weights" | "missing">;

/** A fitted model. Everything but `save` is synchronous. */
export class Model {
  readonly name: ModelName;
  /** Every option's value, those chosen from the data included. */
  readonly options: OptionValues;
  readonly seed: number;
  readonly feedback: Feedback;
  /** The lowest and highest training rating; undefined where there were no ratings. */
  readonly scale?: { readonly min: number; readonly max: number };
  /** The `weights` option that its data was read with. Updates use it too. */
  readonly kindWeights?: Readonly<Record<string, number>>;
  /** Of a public model: the fewest users behind any item or link that it holds. */
  readonly minUsers?: number;
  readonly capabilities: Capabilities;
  /** What the fit learnt along the way. Not saved. */
  readonly diagnostics: Diagnostics;
  readonly #state: ModelState;
  readonly #users = new Users(() => this.#state.serving);

  /** @internal */
  constructor(fitted: FittedModel, diagnostics: Diagnostics = {}, updates?: Dataset) {
    const { corpus } = fitted;
    this.name = fitted.name as ModelName;
    this.options = { ...fitted.options };
    this.seed = fitted.seed;
    this.feedback = corpus.feedback;
    this.scale = corpus.rated ? { ...corpus.scale } : undefined;
    this.kindWeights = corpus.kindWeights && { ...corpus.kindWeights };
    this.minUsers = corpus.published?.minUsers;
    this.diagnostics = diagnostics;
    this.#state = new ModelState(fitted);
    this.capabilities = {
      ratings: fitted.scorer.ratings !== undefined,
      intervals: this.#state.serving.predictor?.model.hasIntervals ?? false,
      updates: takesUpdates(fitted.name),
    };
    if (updates) this.#state.add(updates);
  }

  /** The users with training events. Like `itemIds`, it is a copy, so changing it changes no answer. */
  get userIds(): readonly string[] {
    return this.#state.userIds;
  }

  /** The items with training events, and then those that only the catalogue has. */
  get itemIds(): readonly string[] {
    return this.#state.itemIds;
  }

  hasUser(user: Id): boolean {
    return this.#state.serving.queryOf(user) !== ANYONE;
  }

  hasItem(item: Id): boolean {
    return rowOf(this.#state.serving.corpus.items, item) >= 0;
  }

  /** Whether the model has fitted the item, or placed it since. Otherwise its predictions are the fallback. */
  isPlaced(item: Id): boolean {
    const row = this.#rowOf(item);
    return row >= 0 && (this.#state.serving.updates?.isPlaced(row) ?? true);
  }

  /** The item's title, year, genres and tags. Undefined for an unknown id. */
  describe(item: Id): ItemInfo | undefined {
    const { serving } = this.#state;
    const row = rowOf(serving.corpus.items, item);
    return row < 0 ? undefined : serving.describe(row);
  }

  /** How many users have met the item. */
  popularity(item: Id): number {
    return this.#state.serving.corpus.popularity[this.#rowOf(item)] ?? 0;
  }

  /** An unknown user or item gets the mean plus the effect of whichever is known. */
  predict(user: User, item: Id, time?: Time): number {
    const { serving } = this.#state;
    return serving.ratings.predict(this.#users.queryOf(user), this.#rowOf(item), secondsOf(time));
  }

  /** `predict` for every pair, in order. */
  predictAll(pairs: Pairs): Float64Array {
    const { ratings, corpus, updates } = this.#state.serving;
    return predictAll(ratings, corpus, pairs, (user) => updates?.queryOf(user));
  }

  /** The range that should hold the rating with probability `level`, 0.9 by default. Undefined for unknown ids. */
  interval(user: User, item: Id, options: { time?: Time; level?: number } = {}): Interval | undefined {
    checkKeys("interval", options, ["time", "level"]);
    const [{ ratings }, users] = [this.#state.serving, this.#users];
    return ratings.interval(users.queryOf(user), this.#rowOf(item), secondsOf(options.time), checkLevel(options.level));
  }

  /** `interval` for every pair, in order. */
  intervalAll(pairs: Pairs, level?: number): Intervals {
    const { ratings, corpus, updates } = this.#state.serving;
    return intervalAll(ratings, corpus, pairs, checkLevel(level), (user) => updates?.queryOf(user));
  }

  /** The best items that the user has not met. An unknown user gets the unpersonalised list. */
  recommend(user: User, options: ListOptions = {}): Recommendation[] {
    const { serving } = this.#state;
    return serving.recommend(this.#users.queryOf(user), serving.candidates(options));
  }

  /** `recommend` for each of these users, or for every user. It works in batches, on every core unless `threads` says. */
  recommendAll(
    { threads, ...options }: ListOptions & Pick<JobOptions, "threads"> = {},
    users?: Iterable<string>,
  ): Generator<[user: string, list: Recommendation[]]> {
    const { serving } = this.#state;
    const ids = users ? [...users] : serving.userIds();
    return this.#state.listsOf(ids, serving, serving.candidates(options), { threads });
  }

  /** Matches the rows of someone new once, for use as a user in several calls, and says which could not be matched. */
  foldIn(user: NewUser): FoldedUser {
    return this.#users.foldIn(user);
  }

  /** The id of the one item with this id or title. Throws, naming the candidates, if there is none or several. */
  findItem(idOrTitle: Id): string {
    const finder = this.#state.serving.finder();
    return finder.candidate(finder.findOne(idOrTitle)).item;
  }

  /** For each row of a list, the items that it could mean: none, one, or several if it is ambiguous. */
  findItems(queries: readonly ItemQuery[]): Candidate[][] {
    const finder = this.#state.serving.finder();
    return finder.findAll(queries).map((found) => found.map((item) => finder.candidate(item)));
  }

  /** The items most like the one with this id or title, or like a basket of them. */
  similar(idsOrTitles: Id | readonly Id[], options: ListOptions = {}): Listed[] {
    return this.#state.serving.similar(idsOrTitles, options);
  }

  explain(user: User, item: Id, time?: Time): Explanation {
    return explain(this.#state.serving, this.#users.queryOf(user), this.#rowOf(item), secondsOf(time));
  }

  /** Takes in new events, users and items. The next list reflects them. If it throws, nothing has changed. */
  update(rows: Iterable<Row> | Dataset | { readonly data: Dataset }, options: UpdateOptions = {}): void {
    // A trend fades as time moves on, so a file that is sorted by user must not pass for a clock that leaps about.
    this.#state.add(inTimeOrder(this.#checked(rows, options)));
  }

  /** Throws whatever `update` would, and changes nothing. */
  checkUpdate(rows: Iterable<Row> | Dataset | { readonly data: Dataset }, options: UpdateOptions = {}): void {
    this.#checked(rows, options);
  }

  /** Removes a user's id, history and row. False if the model did not know them. */
  forget(user: Id): boolean;
  /** The same for many users, in the time of one. */
  forget(users: Iterable<Id>): boolean[];
  forget(users: Id | Iterable<Id>): boolean | boolean[] {
    const isMany = typeof users === "object" && Symbol.iterator in Object(users);
    const ids = isMany ? [...users] : [users as Id];
    // To pass over something that is no id would leave a user in, with no word said.
    const stray = ids.findIndex((id) => !["string", "number", "bigint"].includes(typeof id));
    if (stray >= 0) throw new MatineeError("BAD_OPTION", `forget takes users' ids, not ${excerpt(ids[stray])}.`);
    const known = this.#state.forget(ids);
    return isMany ? known : known[0];
  }

  /** Each user's and each item's vector, whose dot product is the score of a list at `caution: 0`. */
  vectors(): Vectors {
    return vectorsOf(this.#state.serving, this.userIds);
  }

  /** @internal */
  fitted(): FittedModel {
    return this.#state.serving.fitted;
  }

  /** @internal All the events that it holds, and the options that it was asked for. */
  recipe(): { data: Dataset; options: OptionValues } {
    const { fitted, corpus, updates } = this.#state.serving;
    const options = { ...(fitted.given ?? fitted.options), model: fitted.name, seed: fitted.seed };
    return { data: allEvents(fitted.corpus, corpus.items, updates?.toDataset()), options };
  }

  /** What `load` takes. Unless the model is public, it holds every user's history. */
  toBytes(): Uint8Array {
    const blocks = this.#encoded();
    const bytes = new Uint8Array(blocks.reduce((total, { length }) => total + length, 0));
    let position = 0;
    for (const block of blocks) {
      bytes.set(block, position);
      position += block.length;
    }
    return bytes;
  }

  /** Writes those bytes to a file, atomically. Refuses to replace anything but a model. Needs Node. */
  async save(path: string, options: SaveOptions = {}): Promise<void> {
    const blocks = this.#encoded();
    await checkModelPath(path);
    await platform.writeFile(path, blocks, options);
  }

  /** Lets go of the model's memory, even while something still refers to the model. Any later call throws. */
  dispose(): void {
    this.#state.dispose();
  }

  #encoded(): ReturnType<typeof encodeModel> {
    const { fitted, updates } = this.#state.serving;
    return encodeModel({ fitted, updates: updates?.toDataset() });
  }

  #checked(rows: Parameters<Model["update"]>[0], options: UpdateOptions): Dataset {
    checkKeys("update", options, ["items", "weights", "missing"]);
    return batchOf(rows, options, this.#state.corpusToUpdate());
  }

  #rowOf(item: Id): number {
    const { items, itemCount } = this.#state.serving.corpus;
    return rowOf(items, item, itemCount);
  }
}

/** Throws if a model could not be saved there, or would replace something else. Call it before a long fit. */
export async function checkModelPath(path: string): Promise<void> {
  if (typeof path !== "string" || path.length > LONGEST_PATH)
    throw new MatineeError("BAD_OPTION", `Expected a path to save to, not ${excerpt(path)}.`);
  await platform.checkReplaceable(path, MAGIC);
}

function checkLevel(level = 0.9): number {
  if (level > 0 && level < 1) return level;
  throw new MatineeError("BAD_OPTION", `level must lie between 0 and 1, not ${excerpt(level)}.`);
}
