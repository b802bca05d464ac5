import { sum } from "@matinee/core";
import type { Confidence } from "../data/confidence.ts";
import type { Corpus } from "../data/corpus.ts";
import { type Factors, placeVectors } from "../data/factors.ts";
import { allocateBatch, type Entry, type ListRequest, listsIn, tasksIn } from "../data/list-batch.ts";
import type { Query } from "../data/query.ts";
import { allocateEmbedding } from "../maths/embedding.ts";
import { descending } from "../maths/order.ts";
import { type Arena, roundUp, type Struct } from "../runtime/arena.ts";
import { type Structs, TRAITS } from "../runtime/kernels.generated.ts";
import type { Pool } from "../runtime/pool.ts";
import { placeHistories, type Reading } from "./histories.ts";
import { AMOUNTS, KINDS, type Source } from "./source.ts";
import { SourceTables } from "./tables.ts";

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

/** What the threads work in. */
interface Workspace extends Pick<Structs["SignalLists"], "signals" | "spaces" | "zeros" | "capacity"> {
  readonly threads: number;
  readonly bySource: SourceTables["bySource"];
  /** The signals that have a sum for each item. */
  readonly dense: readonly Struct<"Signal">[];
}

/** Makes lists from signals whose arrays lie in the arena. */
export class SignalLister {
  readonly width: number;
  readonly tables: SourceTables;
  private readonly state: Signals;
  private readonly arena: Arena;
  private readonly ratings?: Factors;
  private readonly logPopularity: Float32Array;
  private readonly head: Int32Array;
  private readonly newItemMix?: Struct<"Ranker">;
  private workspace?: Workspace;

  /** `ratings` serves a source of that kind. `newItemMix` orders items that have come since the fit, until they have events. */
  constructor(state: Signals, corpus: Corpus, arena: Arena, ratings?: Factors, newItemMix?: RankerData) {
    this.state = state;
    this.arena = arena;
    this.ratings = ratings;
    this.width = featureWidthOf(state.sources);
    this.logPopularity = Float32Array.from(corpus.popularity, Math.log1p);
    this.head = arena.copy(descending(corpus.popularity).subarray(0, state.head));
    this.newItemMix = newItemMix && this.place(newItemMix);
    this.tables = new SourceTables(state, corpus, arena, ratings);
  }

  lists(
    pool: Pool,
    queries: readonly Query[],
    request: ListRequest,
    ranker: RankerData,
    confidence: Confidence,
  ): Entry[][] {
    const { dense } = this.workspaceFor(pool.threads);
    for (const signal of this.tables.news ? dense : []) signal.set({ sumsLength: request.penalties.length });
    return this.arena.temporarily(() => {
      const batch = allocateBatch(this.arena, queries, request);
      pool.runNow("listBySignals", this.jobFor(batch, queries, request, ranker, confidence, 0), tasksIn(batch));
      return listsIn(batch);
    });
  }

  /** Calls `visit` with each user's nominees and their rows of features, which are gone once it returns. */
  describe(
    pool: Pool,
    queries: readonly Query[],
    seen: ListRequest["seen"],
    visit: (user: number, items: Int32Array, rows: Float32Array) => void,
  ): void {
    const { arena, width } = this;
    const { capacity, zeros } = this.workspaceFor(pool.threads);
    arena.temporarily(() => {
      const request = { count: capacity, seen, time: Number.NaN, penalties: zeros, restricted: false };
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
    const { arena, state, ratings, head, width, tables } = this;
    const reading = { recentDays: state.recentDays, confidence, clock: tables.clock };
    const vectors = ratings ? placeVectors(ratings, queries) : allocateEmbedding(arena, 0, 1, 0);
    const { signals, spaces, zeros, capacity } = this.workspace as Workspace;
    // The signal of popularity fills any list that asks for no more than it nominates.
    const assured = state.sources.find(({ name }) => name === "popular")?.signals[0]?.nominees ?? 0;
    return arena.struct("SignalLists", {
      signals,
      spaces,
      zeros,
      capacity,
      batch,
      head,
      histories: placeHistories(
        arena,
        queries,
        request.time,
        reading,
        this.logPopularity,
        { vectors, anchors: tables.anchors },
        tables.news,
      ),
      signalCount: signals.length,
      headCount: head.length,
      needsMore: +(request.restricted || request.seen === "only" || request.count > assured),
      ranker: this.place(ranker),
      newItemMix: this.newItemMix as Struct<"Ranker">,
      novelties: tables.novelties,
      rows: arena.floats(rows * width),
    });
  }

  private place({ units, scaling, weights }: RankerData): Struct<"Ranker"> {
    const { arena, width } = this;
    return arena.struct("Ranker", { width, units, scaling: arena.copy(scaling), weights: arena.copy(weights) });
  }

  private workspaceFor(threads: number): Workspace {
    const { arena, workspace } = this;
    const { bySource, room: itemCount } = this.tables;
    if (workspace?.bySource === bySource && threads <= workspace.threads) return workspace;
    const capacity = capacityOf(this.state.sources, itemCount);
    const denseSignals: Struct<"Signal">[] = [];
    const signals = this.state.sources.flatMap((source, at) => {
      const { als, ...tables } = bySource[at];
      const sumsLength = sumsLengthOf(source, itemCount);
      return source.signals.map(({ amount = "liking", stepRate = 0, dayRate = 0, nominees = 0 }) => {
        const fields = {
          ...{ ...tables, kind: KINDS[source.kind], amount: AMOUNTS[amount], stepRate, dayRate, nominees, sumsLength },
          als: als && arena.struct("AlsStep", { ...als, spare: arena.floats(threads * als.spare.length) }),
          sums: arena.floats(threads * roundUp(sumsLength, 16)),
          packed: allocateEmbedding(arena, threads, 1, source.factors?.width ?? 0),
        };
        const signal = arena.struct("Signal", fields as Structs["Signal"]);
        if (KINDS[source.kind] < KINDS.item) denseSignals.push(signal);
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
        slope: 0,
        intercept: 0,
      }).address;
    });
    const addresses = { signals: arena.intsOf(signals), spaces: arena.intsOf(spaces) };
    this.workspace = { ...addresses, threads, bySource, capacity, dense: denseSignals, zeros: arena.floats(itemCount) };
    return this.workspace;
  }
}

function sumsLengthOf({ kind, links, factors }: Source, itemCount: number): number {
  if (kind === "tags") return (links?.members.reduce((most, tag) => Math.max(most, tag), 0) ?? 0) + 1;
  return KINDS[kind] <= KINDS.item ? itemCount : (factors?.width ?? 0);
}
