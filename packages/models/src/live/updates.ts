import { type Dataset, type ItemInfo, indexOfIds, intern } from "@matinee/core";
import type { Biases } from "../algorithms/biases.ts";
import { type Corpus, rowOf } from "../data/corpus.ts";
import { joinHistories } from "../data/history.ts";
import { type Anchors, type ItemNews, meanOver, roomFor } from "../data/news.ts";
import { type Query, queryOf } from "../data/query.ts";
import { AttributeIndex, anchorsFrom, NO_ANCHORS } from "./anchors.ts";
import { Items } from "./items.ts";

/** A new item is placed by so many of its latest users, and so many of the items that each had before it. */
const [MOST_USERS, MOST_EARLIER] = [60, 60];
/** An item's bias is held as if by this many ratings, and by at most so many of those that it was fitted on. */
const [BIAS_PRIOR, MOST_REMEMBERED] = [3, 300];

/** Attributes say less about an item's quality than about its kind. */
const INHERITED_BIAS = 0.6;
/** Only so many users' joined histories are kept, since each takes far more memory than their new events. */
const MOST_QUERIES = 256;

const TRUSTED_USERS = 5;
const GROWTH_POWER = 0.8;

interface UserTally {
  /** Their fitted row, or -1. */
  readonly row: number;
  /** Their places in the log. */
  readonly events: number[];
  /** Of their ratings from the mean and the items' biases. */
  residuals: number;
  ratings: number;
}

interface ItemTally {
  readonly events: number[];
  /** Users who had not met it before. */
  users: number;
  /** Of its new ratings from the mean and the users' biases. */
  residuals: number;
  byAttributes?: Anchors;
  anchors?: Anchors;
}

/**
 * The events and items that have arrived since a fit. Nothing fitted changes: a user with new events is folded in, and a
 * new item is scored through fitted ones. All of it follows from the log, so a saved model need only replay that.
 */
export class Updates implements ItemNews {
  version = 0;
  /** Of the items that came after the fit. */
  placedCount = 0;
  readonly fitted: number;
  readonly items: Items;
  readonly events: Record<"items" | "ratings" | "times" | "nth" | "weights" | "users", number[]> = {
    ...{ users: [], items: [], ratings: [], times: [], weights: [], nth: [] },
  };
  private readonly corpus: Corpus;
  private readonly biases?: Biases;
  private readonly userNumbers = new Map<string, number>();
  private readonly userTallies: UserTally[] = [];
  private readonly tallies = new Map<number, ItemTally>();
  private readonly queries = new Map<UserTally, Query>();
  /** These have room for more items than there are. */
  private popularity: Int32Array;
  private itemBiases: Float64Array;
  /** The items whose entries in those two are out of date. */
  private readonly changed = new Set<number>();
  private index?: AttributeIndex;

  /** `biases` are those of a model that predicts ratings. */
  constructor(corpus: Corpus, biases: Biases | undefined) {
    this.corpus = corpus;
    this.biases = biases;
    this.fitted = corpus.itemCount;
    this.items = new Items(corpus.items);
    this.popularity = corpus.popularity.slice();
    this.itemBiases = biases?.item.slice() ?? new Float64Array(corpus.itemCount);
  }

  get count(): number {
    return this.items.count;
  }

  add(data: Dataset): void {
    for (const id of data.itemIds) this.items.rowFor(id);
    for (const [id, info] of data.catalogue ?? []) this.describe(this.items.rowFor(id), info);
    const { feedback, scale } = this.corpus;
    for (let row = 0; row < data.users.length; row++) {
      const rating = feedback === "ratings" && data.ratings ? data.ratings[row] : scale.max;
      const [time, weight] = [Math.floor(data.times?.[row] ?? Number.NaN), data.weights?.[row] ?? Number.NaN];
      this.append(
        data.userIds[data.users[row]],
        this.items.rowFor(data.itemIds[data.items[row]]),
        rating,
        time,
        weight,
      );
    }
    this.version++;
  }

  /** The log, without these users. Adding it to a new `Updates` gives the same again. */
  toDataset(without: ReadonlySet<string> = new Set()): Dataset {
    const { events, items } = this;
    const everyone = [...this.userNumbers.keys()];
    const kept = [...events.users.keys()].filter((at) => !without.has(everyone[events.users[at]]));
    // New items come first, so that they take the same rows again.
    const [userNumbers, itemNumbers] = [new Map<string, number>(), indexOfIds(items.added)];
    return {
      users: Int32Array.from(kept, (at) => intern(userNumbers, everyone[events.users[at]])),
      items: Int32Array.from(kept, (at) => intern(itemNumbers, items.idOf(events.items[at]))),
      ratings: Float32Array.from(kept, (at) => events.ratings[at]),
      times: Float64Array.from(kept, (at) => events.times[at]),
      weights: Float32Array.from(kept, (at) => events.weights[at]),
      userIds: [...userNumbers.keys()],
      itemIds: [...itemNumbers.keys()],
      catalogue: new Map([...items.infos].map(([row, info]) => [items.idOf(row), info])),
    };
  }

  /** The fitted corpus with every item that is known now. */
  currentCorpus(): Corpus {
    this.catchUp();
    const popularity = this.popularity.subarray(0, this.count);
    return { ...this.corpus, items: this.items.table(), itemCount: this.count, popularity };
  }

  /** Every item's bias. Like the corpus's popularity, it changes with later updates. */
  currentBiases(): Float64Array {
    this.catchUp();
    return this.itemBiases.subarray(0, this.count);
  }

  /** The users whom the fit did not know. */
  newUserIds(): string[] {
    return [...this.userNumbers].flatMap(([id, number]) => (this.userTallies[number].row < 0 ? id : []));
  }

  hasEventsOf(id: string): boolean {
    return this.userNumbers.has(id);
  }

  /** Undefined for a user with no new events. */
  queryOf(id: string): Query | undefined {
    const userTally = this.userTallies[this.userNumbers.get(id) ?? -1];
    if (!userTally || this.queries.has(userTally)) return this.queries.get(userTally);
    const column = (values: readonly number[]): number[] => userTally.events.map((at) => values[at]);
    const { items, ratings, times, weights } = this.events;
    const added = { items: column(items), ratings: column(ratings), times: column(times), weights: column(weights) };
    const history = joinHistories(queryOf(this.corpus, userTally.row).history(), added, this.corpus.feedback);
    const query = { user: -1, history: () => history, seen: () => history.items };
    if (this.queries.size === MOST_QUERIES) this.queries.clear();
    this.queries.set(userTally, query);
    return query;
  }

  /** Whether a list can score the item: it was fitted, or an update has named it. */
  isPlaced(item: number): boolean {
    return item < this.fitted || this.tallies.has(item) || item >= this.corpus.items.ids.length;
  }

  growthOf(item: number): number {
    const users = this.tallies.get(item)?.users;
    if (!users) return 1;
    const { popularity } = this.corpus;
    const isNew = item >= this.fitted;
    const usual = isNew ? meanOver(this.anchorsOf(item), (anchor) => popularity[anchor]) : popularity[item];
    // A new item starts level with its anchors, and is soon judged by its own users.
    const inherited = isNew ? (usual * TRUSTED_USERS) / (TRUSTED_USERS + users) : usual;
    return ((inherited + users + TRUSTED_USERS) / (usual + TRUSTED_USERS)) ** GROWTH_POWER;
  }

  anchorsOf(item: number): Anchors {
    const tally = this.tallies.get(item);
    if (!tally) return NO_ANCHORS;
    tally.anchors ??= anchorsFrom(
      this.attributeAnchorsOf(item),
      tally.events
        .filter((at) => this.isLike(this.events.ratings[at]))
        .slice(-MOST_USERS)
        .map((at) => this.likedBefore(at)),
      tally.events.length,
      this.corpus.popularity,
    );
    return tally.anchors;
  }

  private attributeAnchorsOf(item: number): Anchors {
    const tally = this.tallies.get(item);
    if (!tally) return NO_ANCHORS;
    this.index ??= new AttributeIndex(this.corpus);
    tally.byAttributes ??= this.index.anchorsFor(this.items.attributesOf(item));
    return tally.byAttributes;
  }

  private catchUp(): void {
    if (this.count > this.popularity.length) {
      const [popularity, itemBiases] = [new Int32Array(roomFor(this)), new Float64Array(roomFor(this))];
      popularity.set(this.popularity);
      itemBiases.set(this.itemBiases);
      [this.popularity, this.itemBiases] = [popularity, itemBiases];
    }
    for (const item of this.changed) {
      const tally = this.tallies.get(item) as ItemTally;
      this.popularity[item] = (this.corpus.popularity[item] ?? 0) + tally.users;
      if (this.biases) this.itemBiases[item] = this.biasOf(item, tally, this.biases.item);
    }
    this.changed.clear();
  }

  /** The posterior mean of the item's bias. A new item's prior comes from its anchors. */
  private biasOf(item: number, { residuals, events }: ItemTally, fitted: Float64Array): number {
    const prior = fitted[item] ?? INHERITED_BIAS * meanOver(this.attributeAnchorsOf(item), (anchor) => fitted[anchor]);
    const held = BIAS_PRIOR + Math.min(MOST_REMEMBERED, this.corpus.popularity[item] ?? 0);
    return (held * prior + residuals) / (held + events.length);
  }

  private describe(item: number, info: ItemInfo): void {
    this.items.describe(item, info);
    Object.assign(this.tallyOf(item), { byAttributes: undefined, anchors: undefined });
  }

  private append(id: string, item: number, rating: number, time: number, weight: number): void {
    const { events, biases } = this;
    const user = intern(this.userNumbers, id);
    this.userTallies[user] ??= this.userTallyFor(id);
    const [userTally, tally] = [this.userTallies[user], this.tallyOf(item)];
    const fitted = queryOf(this.corpus, userTally.row).seen();
    let nth = 1;
    for (let at = 0; at < fitted.length; at++) if (fitted[at] === item) nth++;
    // Whichever is shorter is searched, so that neither a busy user nor a popular item is slow.
    if (userTally.events.length < tally.events.length)
      for (const at of userTally.events) nth += +(events.items[at] === item);
    else for (const at of tally.events) nth += +(events.users[at] === user);

    const place = events.users.push(user) - 1;
    events.items.push(item);
    events.ratings.push(rating);
    events.times.push(time);
    events.weights.push(weight);
    events.nth.push(nth);
    userTally.events.push(place);
    this.queries.delete(userTally);
    tally.anchors = undefined;
    tally.users += +(nth === 1);
    if (nth === 1 || !biases) tally.events.push(place);
    if (!biases || nth > 1) return;
    tally.residuals += rating - biases.mean - userTally.residuals / (userTally.ratings + BIAS_PRIOR);
    userTally.residuals += rating - biases.mean - (biases.item[item] ?? 0);
    userTally.ratings++;
  }

  private userTallyFor(id: string): UserTally {
    const row = rowOf(this.corpus.users, id, this.corpus.userCount);
    const ratings = queryOf(this.corpus, row).seen().length;
    return { row, events: [], ratings, residuals: (this.biases?.user[row] ?? 0) * (ratings + BIAS_PRIOR) };
  }

  private tallyOf(item: number): ItemTally {
    if (item >= this.fitted && !this.tallies.has(item)) this.placedCount++;
    const tally = this.tallies.get(item) ?? { events: [], users: 0, residuals: 0 };
    this.tallies.set(item, tally);
    this.changed.add(item);
    return tally;
  }

  private isLike(rating: number): boolean {
    return rating >= Math.fround(this.corpus.scale.mean);
  }

  /** The fitted items that an event's user had liked most lately when it came. */
  private likedBefore(place: number): number[] {
    const { events } = this;
    const userTally = this.userTallies[events.users[place]];
    const liked = new Set<number>();
    for (let at = userTally.events.indexOf(place) - 1; at >= 0 && liked.size < MOST_EARLIER; at--) {
      const earlier = userTally.events[at];
      if (events.items[earlier] < this.fitted && this.isLike(events.ratings[earlier])) liked.add(events.items[earlier]);
    }
    const { items, ratings } = queryOf(this.corpus, userTally.row).history();
    for (let at = items.length - 1; at >= 0 && liked.size < MOST_EARLIER; at--)
      if (this.isLike(ratings[at])) liked.add(items[at]);
    return [...liked];
  }
}
