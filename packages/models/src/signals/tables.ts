import { startsOf } from "@matinee/core";
import type { Corpus } from "../data/corpus.ts";
import type { Factors } from "../data/factors.ts";
import { type ItemNews, roomFor } from "../data/news.ts";
import { descending } from "../maths/order.ts";
import type { Arena, Struct } from "../runtime/arena.ts";
import type { Structs } from "../runtime/kernels.generated.ts";
import { prepareFoldIn } from "./als.ts";
import type { Clock } from "./clock.ts";
import { type Followed, Following } from "./following.ts";

type Table = Partial<Pick<Structs["Signal"], "links" | "values" | "order" | "current" | "periods" | "factors">> & {
  als?: Struct<"AlsStep">;
};

/** Each source as the kernels read it, kept up to date with any news. */
export class SourceTables {
  /** Another array whenever a table has moved. */
  bySource: readonly Table[];
  /** The items that there is room for. */
  room: number;
  anchors: Struct<"Matrix">;
  /** One for each item that came after the fit. */
  novelties: Float32Array;
  news?: ItemNews;
  private readonly state: Followed;
  private readonly corpus: Corpus;
  private readonly arena: Arena;
  private following?: Following;
  private version = -1;

  constructor(state: Followed, corpus: Corpus, arena: Arena, ratings?: Factors) {
    this.state = state;
    this.corpus = corpus;
    this.arena = arena;
    this.room = corpus.itemCount;
    this.anchors = allocateAnchors(arena, 1, 0);
    this.novelties = arena.floats(0);
    this.bySource = state.sources.map(({ kind, signals, links, values, factors: data, loss }) => {
      const factors = kind === "rating" ? ratings?.pair.items : data && arena.struct("Embedding", data);
      const als = loss && factors && prepareFoldIn(arena, factors, loss, loss.steps);
      const nominates = kind === "item" && signals.some(({ nominees }) => nominees);
      const order = nominates && values ? arena.copy(descending(values)) : undefined;
      return { order, links: links && arena.struct("Matrix", links), values, periods: values?.length, factors, als };
    });
  }

  get clock(): Clock | undefined {
    return (this.following ?? this.state).clock;
  }

  /** It must be given the same news each time. */
  follow(news: ItemNews): void {
    if (this.version === news.version) return;
    if (!this.news || news.count > this.room) this.makeRoom(roomFor(news));
    this.news = news;
    this.version = news.version;
    this.following ??= new Following(this.state, this.corpus);
    const { following } = this;
    following.catchUp(news);
    this.state.sources.forEach((source, at) => {
      const { values, current } = this.bySource[at] as Required<Table>;
      if (source.kind === "item" || source.kind === "gap") following.write(at, news, values);
      if (source.kind === "trend" || source.kind === "period") values.set(following.periodsOf(source));
      if (current) following.write(at, news, current);
    });
    following.writeNovelties(news, this.novelties);
    this.placeAnchors(news);
  }

  private makeRoom(room: number): void {
    const { arena } = this;
    this.room = room;
    this.novelties = arena.floats(room - this.corpus.itemCount);
    this.bySource = this.state.sources.map(({ kind, values, follows }, at) => {
      const own = this.bySource[at];
      // Popularity changes slowly, so its fitted order still serves for nominating, with later items at the end.
      const order = follows === "popularity" && own.order ? arena.sequence(room) : undefined;
      order?.set(own.order ?? []);
      if (kind === "item" || kind === "gap") return { ...own, order, values: arena.floats(room) };
      if (!values || (kind !== "trend" && kind !== "period")) return own;
      return { ...own, values: arena.copy(values), current: follows && arena.floats(room) };
    });
  }

  private placeAnchors(news: ItemNews): void {
    const rows = Array.from({ length: news.count - news.fitted }, (_, row) => news.anchorsOf(news.fitted + row));
    const starts = startsOf(rows.map(({ items }) => items.length));
    if (starts.length > this.anchors.starts.length || starts[rows.length] > this.anchors.members.length)
      this.anchors = allocateAnchors(this.arena, 2 * starts.length, 2 * starts[rows.length]);
    this.anchors.starts.set(starts);
    rows.forEach(({ items, weights }, row) => {
      this.anchors.members.set(items, starts[row]);
      const growth = news.growthOf(news.fitted + row);
      for (const [at, weight] of weights.entries()) this.anchors.values[starts[row] + at] = growth * weight;
    });
  }
}

function allocateAnchors(arena: Arena, starts: number, entries: number): Struct<"Matrix"> {
  return arena.struct("Matrix", {
    starts: arena.ints(starts),
    members: arena.ints(entries),
    values: arena.floats(entries),
  });
}
