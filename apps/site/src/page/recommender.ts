import type { FoldedUser, ListOptions, Model, ModelName } from "@matinee/models";
import { Catalogue, type Item } from "./catalogue.ts";
import { type Mark, STARS } from "./marks.ts";

export interface Entry {
  readonly item: Item;
  /** On the model's scale. */
  readonly prediction?: number;
  /** The most alike of the items that the visitor liked. */
  readonly because?: Item;
}

export interface Filter {
  readonly tag?: string;
  readonly from?: number;
  readonly to?: number;
}

/** The visitor, as the model knows them. */
export interface Visitor {
  readonly user: FoldedUser;
  readonly liked: readonly string[];
  readonly marked: readonly string[];
}

const LIKED_FROM = 3.5;
/** Their lists owe nothing to what someone liked. */
const IMPERSONAL: readonly ModelName[] = ["baseline", "popular", "trending", "again"];
/** A starter rules out so many of the items most like it. */
const NEIGHBOURS = 12;

export class Recommender {
  readonly model: Model;
  readonly catalogue: Catalogue;
  /** Missing where visitors like items, and don't rate them. */
  readonly scale?: { readonly min: number; readonly max: number };
  private readonly starters: Item[] = [];
  private readonly passedOver = new Set<string>();

  constructor(model: Model) {
    const { feedback, scale } = model;
    this.model = model;
    this.catalogue = new Catalogue(model);
    this.scale = feedback === "ratings" && scale && scale.min < scale.max ? scale : undefined;
  }

  /** Builds the indexes of titles, which would otherwise hold up the first search and the first rating. */
  prepare(): void {
    this.catalogue.search("a", 1);
    const [{ id, title }] = this.catalogue.items;
    this.model.findItems([{ item: id, title }]);
  }

  visitorOf(marks: readonly Mark[]): Visitor {
    const known = marks.filter(({ item }) => this.catalogue.get(item));
    const rated = known.flatMap(({ item, kind, stars = STARS, time }) =>
      kind === "rated" || kind === "liked" ? { item, rating: stars, time } : [],
    );
    const liked = rated.filter(({ rating }) => rating >= LIKED_FROM);
    // With its title beside it, an id that is also another item's title is not ambiguous.
    const ratings = (this.scale ? rated : liked).map((row) => ({
      ...row,
      title: this.model.describe(row.item)?.title,
    }));
    return {
      user: this.model.foldIn({ ratings, outOf: STARS }),
      liked: liked.map(({ item }) => item),
      marked: known.map(({ item }) => item),
    };
  }

  list({ user, liked, marked }: Visitor, filter: Filter, count: number): Entry[] {
    return this.model
      .recommend(user, { ...this.optionsFor(filter), count, exclude: marked })
      .map(({ item, prediction }) => ({ ...this.entryOf(item, prediction), because: this.closest(item, liked) }));
  }

  like({ user }: Visitor, id: string, count: number): Entry[] {
    return this.similar(id, { count }).map(({ item }) =>
      this.entryOf(item, this.scale && this.model.predict(user, item)),
    );
  }

  /** Well-known items, each unlike those before it. */
  startersUpTo(count: number): readonly Item[] {
    for (const item of this.catalogue.items) {
      if (this.starters.length >= count) break;
      if (this.passedOver.has(item.id)) continue;
      this.starters.push(item);
      this.passedOver.add(item.id);
      const neighbours = Math.min(NEIGHBOURS, Math.floor(this.catalogue.items.length / 50));
      for (const other of neighbours > 0 ? this.similar(item.id, { count: neighbours }) : [])
        this.passedOver.add(other.item);
    }
    return this.starters.slice(0, count);
  }

  private similar(id: string, options: ListOptions): { item: string; score: number }[] {
    // A number is only ever an id. Text that is another item's title too names neither.
    const name = String(Number(id)) === id ? Number(id) : id;
    return this.model.findItems([{ item: name }])[0].length === 1 ? this.model.similar(name, options) : [];
  }

  private closest(id: string, liked: readonly string[]): Item | undefined {
    if (liked.length === 0 || IMPERSONAL.includes(this.model.name)) return undefined;
    const [best] = this.similar(id, { among: liked, count: 1, caution: 0 });
    return best?.score > 0 ? this.catalogue.get(best.item) : undefined;
  }

  private entryOf(id: string, prediction: number | undefined): Entry {
    return { item: this.catalogue.get(id) as Item, prediction: this.scale && prediction };
  }

  private optionsFor({ tag, from, to }: Filter): ListOptions {
    return { tags: tag, years: (from ?? to) === undefined ? undefined : { from, to } };
  }
}
