import { startsOf, sum } from "@matinee/core";
import type { Confidence } from "../data/confidence.ts";
import type { Corpus } from "../data/corpus.ts";
import type { Factors } from "../data/factors.ts";
import { placeVectors } from "../data/factors.ts";
import { allocateBatch, type Entry, type ListRequest, listsIn, tasksIn } from "../data/list-batch.ts";
import { type ItemNews, roomFor } from "../data/news.ts";
import type { Query } from "../data/query.ts";
import { allocateEmbedding } from "../maths/embedding.ts";
import { descending } from "../maths/order.ts";
import { type Arena, roundUp, type Struct } from "../runtime/arena.ts";
import { type Structs, TRAITS } from "../runtime/kernels.generated.ts";
import type { Pool } from "../runtime/pool.ts";
import { prepareFoldIn } from "./als.ts";
import { Following } from "./following.ts";
import { placeHistories, type Reading } from "./histories.ts";
import { AMOUNTS, KINDS, type Source } from "./source.ts";

export type RankerData = Omit<Structs["Ranker"], "width">;

export interface Signals extends Reading {
  readonly sources: readonly Source[];
  /** Signals made of factors nominate only among so many of the most popular items. */
  readonly head: number;
}

export function signalCountOf(sources: readonly Source[]): number {
  return sum(sources.map(({ signals }) => signals.length));
}

/** The floats in a candidate's row of features. */
export function featureWidthOf(sources: readonly Source[]): number {
  return roundUp(2 * signalCountOf(sources) + TRAITS + 1, 8);
}

export function capacityOf(sources: readonly Source[], itemCount: number): number {
  const nominees = sum(sources.flatMap(({ signals }) => signals.map(({ nominees = 0 }) => nominees)));
  return Math.max(1, Math.min(itemCount, nominees));
}

export const MOST_UNITS = 64;

type Tables = Partial<Pick<Structs["Signal"], "links" | "values" | "order" | "current" | "periods" | "factors">> & {
  als?: Struct<"AlsStep">;
};

/** Makes lists from signals whose arrays lie in the arena. */
export class SignalLister {
  readonly width: number;
  private capacity: number;
  private readonly state: Signals;
  private readonly arena: Arena;
  private readonly ratings?: Factors;
  private tables: readonly Tables[];
  private readonly logPopularity: Float32Array;
  private readonly head: Int32Array;
  private zeros: Float32Array;
  private readonly corpus: Corpus;
  /** The signals' structs that have a sum for each item. */
  private dense: Struct<"Signal">[] = [];
  private anchors: Struct<"Matrix">;
  private live?: { readonly following: Following; readonly news: ItemNews; version: number };
  private threads = 0;
  private space?: Pick<Structs["SignalLists"], "signals" | "spaces">;

  /** `ratings` serves a source of that kind. */
  constructor(state: Signals, corpus: Corpus, arena: Arena, ratings?: Factors) {
    const { popularity, itemCount } = corpus;
    this.corpus = corpus;
    this.anchors = arena.struct("Matrix", { starts: arena.ints(1), members: arena.ints(0), values: arena.floats(0) });
    this.state = state;
    this.arena = arena;
    this.ratings = ratings;
    this.width = featureWidthOf(state.sources);
    this.capacity = capacityOf(state.sources, itemCount);
    this.logPopularity = Float32Array.from(popularity, Math.log1p);
    this.head = arena.copy(descending(popularity).subarray(0, state.head));
    this.zeros = arena.floats(itemCount);
    this.tables = state.sources.map(({ kind, signals, links, values, factors: data, loss }) => {
      const factors = kind === "rating" ? ratings?.pair.items : data && arena.struct("Embedding", data);
      const als = loss && factors && prepareFoldIn(arena, factors, loss, loss.steps);
      const order =
        kind === "item" && values && signals.some(({ nominees }) => nominees)
          ? arena.copy(descending(values))
          : undefined;
      return { order, links: links && arena.struct("Matrix", links), values, periods: values?.length, factors, als };
    });
  }

  lists(
    pool: Pool,
    queries: readonly Query[],
    request: ListRequest,
    ranker: RankerData,
    confidence: Confidence,
  ): Entry[][] {
    this.allocateFor(pool.threads);
    for (const signal of this.live ? this.dense : []) signal.set({ sumsLength: request.penalties.length });
    return this.arena.temporarily(() => {
      const batch = allocateBatch(this.arena, queries, request);
      pool.runNow("listBySignals", this.jobFor(batch, queries, request, ranker, confidence, 0), tasksIn(batch));
      return listsIn(batch);
    });
  }

  /** Brings the tables that count events, and the new items' anchors, up to date. */
  follow(news: ItemNews): void {
    if (this.live?.news === news && this.live.version === news.version) return;
    const { state, arena } = this;
    if (this.live?.news !== news) this.live = { following: new Following(state, this.corpus), news, version: -1 };
    if (this.live.version < 0 || news.count > this.zeros.length) this.makeRoom(roomFor(news));
    const { following } = this.live;
    this.live.version = news.version;
    following.catchUp(news);
    state.sources.forEach((source, at) => {
      const { values, current } = this.tables[at] as Required<Tables>;
      if (source.kind === "item" || source.kind === "gap") following.write(at, news, values);
      if (source.kind === "trend" || source.kind === "period") values.set(following.periodsOf(source));
      if (current) following.write(at, news, current);
    });
    const rows = Array.from({ length: news.count - news.fitted }, (_, row) => news.anchorsOf(news.fitted + row));
    const starts = startsOf(rows.map(({ items }) => items.length));
    if (starts.length > this.anchors.starts.length || starts[rows.length] > this.anchors.members.length) {
      const room = 2 * starts[rows.length];
      this.anchors = arena.struct("Matrix", {
        starts: arena.ints(2 * starts.length),
        members: arena.ints(room),
        values: arena.floats(room),
      });
    }
    this.anchors.starts.set(starts);
    rows.forEach(({ items, weights }, row) => {
      this.anchors.members.set(items, starts[row]);
      this.anchors.values.set(weights, starts[row]);
    });
  }

  private makeRoom(items: number): void {
    const { arena } = this;
    this.zeros = arena.floats(items);
    this.capacity = capacityOf(this.state.sources, items);
    this.threads = 0;
    this.tables = this.state.sources.map(({ kind, values, follows }, at) => {
      const own = this.tables[at];
      if (kind === "item" || kind === "gap") return { ...own, order: undefined, values: arena.floats(items) };
      if (!values || (kind !== "trend" && kind !== "period")) return own;
      return { ...own, values: arena.copy(values), current: follows && arena.floats(items) };
    });
  }

  /** Calls `visit` with each user's nominees and their rows of features, which are gone once it returns. */
  describe(
    pool: Pool,
    queries: readonly Query[],
    seen: ListRequest["seen"],
    visit: (user: number, items: Int32Array, rows: Float32Array) => void,
  ): void {
    const { arena, capacity, width } = this;
    this.allocateFor(pool.threads);
    arena.temporarily(() => {
      const request = { count: capacity, seen, time: Number.NaN, penalties: this.zeros, restricted: false };
      const batch = allocateBatch(arena, queries, request);
      const ranker = { units: 0, scaling: new Float32Array(), weights: new Float32Array() };
      const job = this.jobFor(batch, queries, request, ranker, this.state.confidence, queries.length * capacity);
      pool.runNow("describeNominees", job, tasksIn(batch));
      batch.sizes.forEach((size, user) => {
        const start = user * capacity;
        visit(
          user,
          batch.items.subarray(start, start + size),
          job.rows.subarray(start * width, (start + size) * width),
        );
      });
    });
  }

  private jobFor(
    batch: Struct<"ListBatch">,
    queries: readonly Query[],
    request: ListRequest,
    ranker: RankerData,
    confidence: Confidence,
    rows: number,
  ): Struct<"SignalLists"> {
    const { arena, state, ratings, head, capacity, width, zeros, anchors, live } = this;
    const reading = { ...state, confidence, clock: live ? live.following.clock : state.clock };
    const vectors = ratings ? placeVectors(ratings, queries) : allocateEmbedding(arena, 0, 1, 0);
    const space = this.space as NonNullable<typeof this.space>;
    // The signal of popularity fills any list that asks for no more than it nominates.
    const assured = state.sources.find(({ name }) => name === "popular")?.signals[0]?.nominees ?? 0;
    return arena.struct("SignalLists", {
      ...{ ...space, batch, head, capacity, zeros },
      histories: placeHistories(
        arena,
        queries,
        request.time,
        reading,
        this.logPopularity,
        { vectors, anchors },
        live?.news,
      ),
      signalCount: space.signals.length,
      headCount: head.length,
      needsMore: +(request.restricted || request.seen === "only" || request.count > assured),
      ranker: arena.struct("Ranker", {
        width,
        units: ranker.units,
        scaling: arena.copy(ranker.scaling),
        weights: arena.copy(ranker.weights),
      }),
      rows: arena.floats(rows * width),
    });
  }

  private allocateFor(threads: number): void {
    if (threads <= this.threads) return;
    const { arena, capacity } = this;
    const itemCount = this.zeros.length;
    this.dense = [];
    const signals = this.state.sources.flatMap((source, at) => {
      const { als, ...tables } = this.tables[at];
      const sumsLength = sumsLengthOf(source, itemCount);
      return source.signals.map(({ amount = "liking", stepRate = 0, dayRate = 0, nominees = 0 }) => {
        const fields = {
          ...{ ...tables, kind: KINDS[source.kind], amount: AMOUNTS[amount], stepRate, dayRate, nominees, sumsLength },
          als: als && arena.struct("AlsStep", { ...als, spare: arena.floats(threads * als.spare.length) }),
          sums: arena.floats(threads * roundUp(sumsLength, 16)),
          packed: allocateEmbedding(arena, threads, 1, source.factors?.width ?? 0),
        };
        const signal = arena.struct("Signal", fields as Structs["Signal"]);
        if (KINDS[source.kind] < KINDS.item) this.dense.push(signal);
        return signal.address;
      });
    });
    const spaces = Array.from({ length: threads }, () => {
      const [dense, topKeys, weights] = [0, 0, 0].map(() => arena.floats(itemCount));
      const [taken, met, candidates, topItems] = [0, 0, 0, 0].map(() => arena.ints(itemCount));
      const [largest, rows] = [arena.floats(signals.length), arena.floats(capacity * this.width)];
      const hidden = arena.floats(capacity * MOST_UNITS);
      return arena.struct("SignalSpace", {
        dense,
        topKeys,
        weights,
        taken,
        met,
        candidates,
        topItems,
        largest,
        rows,
        hidden,
      }).address;
    });
    this.threads = threads;
    this.space = { signals: arena.intsOf(signals), spaces: arena.intsOf(spaces) };
  }
}

function sumsLengthOf({ kind, links, factors }: Source, itemCount: number): number {
  if (kind === "tags") return (links?.members.reduce((most, tag) => Math.max(most, tag), 0) ?? 0) + 1;
  return KINDS[kind] <= KINDS.item ? itemCount : (factors?.width ?? 0);
}
