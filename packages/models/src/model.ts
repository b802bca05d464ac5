import { type Id, MatineeError, type Pairs, secondsOf, type Time } from "@matinee/core";
import type { Corpus } from "./corpus.ts";
import type { Diagnostics, Interval } from "./definition.ts";
import { readModelFile, writeModelFile } from "./file/model-file.ts";
import { isSoundCorpus } from "./file/soundness.ts";
import { type Candidate, Finder, type ItemQuery } from "./matching/finder.ts";
import { latestRatings, matchRows, type Stranger, type Unmatched } from "./matching/own-rows.ts";
import type { OptionValues } from "./options.ts";
import { definitionOf, type ModelName } from "./registry.ts";
import { type Intervals, intervalAll, predictAll } from "./serve/batch.ts";
import { residualCosines } from "./serve/co-rating.ts";
import { Engine, type Viewer } from "./serve/engine.ts";
import { type Explanation, explain } from "./serve/explain.ts";
import { type Listed, Lister, type ListOptions, obscurities } from "./serve/lists.ts";
import { Leaderboard } from "./serve/top.ts";

/** All that a model file holds. */
interface ModelData {
  readonly name: ModelName;
  readonly options: OptionValues;
  readonly seed: number;
  readonly corpus: Corpus;
  readonly state: unknown;
}

/** A stranger whose ratings have been matched to the model's items. */
export interface Guest {
  readonly matched: number;
  readonly unmatched: readonly Unmatched[];
}

/** A user's id, or someone new. */
export type User = Id | Stranger | Guest;

export interface Recommendation extends Listed {
  readonly prediction: number;
}

/** In `similar`, the most that obscurity can take off a cosine. */
const COSINE_STAKE = 0.5;

/** A fitted model. Everything but `save` is synchronous. */
export class Model {
  readonly name: ModelName;
  /** Every option's value, those chosen from the data included. */
  readonly options: OptionValues;
  readonly seed: number;
  /** What the fit learnt along the way. Not saved. */
  readonly diagnostics: Diagnostics;
  readonly hasIntervals: boolean;
  readonly #engine: Engine;
  readonly #finder: Finder;
  readonly #guests = new WeakMap<Guest, Viewer>();
  #leaderboard?: Leaderboard;

  /** @internal */
  constructor({ name, options, seed, corpus, state }: ModelData, diagnostics: Diagnostics = {}) {
    this.name = name;
    this.options = options;
    this.seed = seed;
    this.diagnostics = diagnostics;
    this.#engine = new Engine(definitionOf(name), state, corpus);
    this.#finder = new Finder(corpus);
    this.hasIntervals = this.#engine.viewerAt(0).taste().interval !== undefined;
  }

  get userIds(): readonly string[] {
    return this.#engine.corpus.userIds;
  }

  get itemIds(): readonly string[] {
    return this.#engine.corpus.itemIds;
  }

  /** The lowest and highest training rating. */
  get scale(): { readonly min: number; readonly max: number } {
    return this.#engine.corpus.scale;
  }

  hasUser(user: Id): boolean {
    return this.#engine.userIndex(user) >= 0;
  }

  hasItem(item: Id): boolean {
    return this.#engine.itemIndex(item) >= 0;
  }

  /** An unknown user or item gets the mean plus the effect of whichever is known. */
  predict(user: User, item: Id, time?: Time): number {
    return this.#engine.predict(this.#viewerOf(user), this.#engine.itemIndex(item), secondsOf(time));
  }

  /** `predict` for every pair, in order. */
  predictAll(pairs: Pairs): Float64Array {
    return predictAll(this.#engine, pairs);
  }

  /** The range that should hold the rating with probability `level`, 0.9 by default. Undefined for unknown ids. */
  interval(user: User, item: Id, { time, level }: { time?: Time; level?: number } = {}): Interval | undefined {
    return this.#engine.interval(
      this.#viewerOf(user),
      this.#engine.itemIndex(item),
      secondsOf(time),
      checkLevel(level),
    );
  }

  /** `interval` for every pair, in order. */
  intervalAll(pairs: Pairs, level?: number): Intervals {
    return intervalAll(this.#engine, pairs, checkLevel(level));
  }

  /** The best items that the user has not rated. An unknown user gets the unpersonalised list. */
  recommend(user: User, options: ListOptions = {}): Recommendation[] {
    return this.#recommend(this.#viewerOf(user), this.#lister(options));
  }

  /** `recommend` for each of these users, or for every user, one at a time. */
  *recommendAll(
    options: ListOptions = {},
    users: Iterable<string> = this.userIds,
  ): Generator<[user: string, list: Recommendation[]]> {
    const lister = this.#lister(options);
    for (const user of users) yield [user, this.#recommend(this.#viewerOf(user), lister)];
  }

  /** Matches a stranger's ratings once, for use as a user in several calls, and says which could not be matched. */
  foldIn(stranger: Stranger): Guest {
    const { rows, unmatched } = matchRows(stranger, this.#finder, this.#engine.corpus.scale);
    const own = latestRatings(rows);
    const guest = { matched: own.items.length, unmatched };
    this.#guests.set(
      guest,
      this.#engine.guest(
        own,
        rows.map(({ item }) => item),
      ),
    );
    return guest;
  }

  /** The id of the one item with this id or title. Throws, naming the candidates, if there is none or several. */
  findItem(idOrTitle: Id): string {
    return this.itemIds[this.#finder.findOne(idOrTitle)];
  }

  /** For each row of a list, the items that it could mean: none, one, or several if it is ambiguous. */
  findItems(queries: readonly ItemQuery[]): Candidate[][] {
    return this.#finder.findAll(queries).map((found) => found.map((item) => this.#finder.candidate(item)));
  }

  /** The items most like the one with this id or title. */
  similar(idOrTitle: Id, options: ListOptions = {}): Listed[] {
    const { scorer, corpus } = this.#engine;
    const item = this.#finder.findOne(idOrTitle);
    const likeness = scorer.likeness?.(item) ?? residualCosines(corpus.history, scorer.biases, item);
    const closest = likeness.reduce((most, value, other) => (other === item ? most : Math.max(most, value)), 0);
    return this.#lister(options, COSINE_STAKE * closest)
      .list(likeness, [item])
      .map(([, listed]) => listed);
  }

  explain(user: User, item: Id, time?: Time): Explanation {
    return explain(this.#engine, this.#viewerOf(user), this.#engine.itemIndex(item), secondsOf(time));
  }

  /** Writes one file, atomically. It holds what every user has rated. Refuses to replace anything but a model. */
  save(path: string): Promise<void> {
    const { name, options, seed } = this;
    return writeModelFile(path, {
      name,
      options,
      seed,
      corpus: { ...this.#engine.corpus },
      state: this.#engine.scorer.state,
    });
  }

  #viewerOf(user: User): Viewer {
    if (typeof user !== "object" || user === null) return this.#engine.viewerAt(this.#engine.userIndex(user));
    const viewer = this.#guests.get("ratings" in user ? this.foldIn(user) : user);
    if (viewer) return viewer;
    throw new MatineeError("BAD_OPTION", "A user is an id, { ratings }, or what this model's foldIn returned.");
  }

  #lister(options: ListOptions, stake: number = this.#engine.stake): Lister {
    this.#leaderboard ??= new Leaderboard(obscurities(this.#engine.corpus));
    return new Lister(this.#engine.corpus, this.#leaderboard, stake, options);
  }

  #recommend(viewer: Viewer, lister: Lister): Recommendation[] {
    return lister.list(this.#engine.scoreAll(viewer), viewer.rated()).map(([at, { item, title, score }]) => {
      return { item, title, score, prediction: this.#engine.predict(viewer, at, Number.NaN) };
    });
  }
}

/** Opens a file that `save` wrote. */
export function load(path: string): Promise<Model> {
  return readModelFile(path, (data) => openSaved(data as ModelData));
}

function openSaved(data: ModelData): Model {
  const { name, corpus, state } = data;
  if (!isSoundCorpus(corpus) || !definitionOf(name).isSound(state, corpus))
    throw new Error("its tables do not fit together");
  const model = new Model(data);
  if (!Number.isFinite(model.predict(model.userIds[0], model.itemIds[0]))) throw new Error("it predicts no number");
  return model;
}

function checkLevel(level = 0.9): number {
  if (level > 0 && level < 1) return level;
  throw new MatineeError("BAD_OPTION", `level must lie between 0 and 1, not ${level}.`);
}
