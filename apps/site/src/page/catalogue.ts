import type { Model } from "@matinee/models";

/** An item as the page shows it. */
export interface Item {
  readonly id: string;
  /** Without its year. */
  readonly title: string;
  readonly year?: number;
  /** Its genres, and then its tags, as the model's filter takes them. */
  readonly tags: readonly string[];
}

const MOST_TAGS = 200;
/** MovieLens files "The Matrix" under M. */
const TRAILING_ARTICLE = /^([^(]+), (The|An?)(?=$| \(|:)/;

export class Catalogue {
  /** The most popular first. */
  readonly items: readonly Item[];
  /** The commonest, in alphabetical order. */
  readonly tags: readonly string[];
  /** The latest first. */
  readonly years: readonly number[];
  private readonly byId: ReadonlyMap<string, Item>;
  private keys?: string[];

  constructor(model: Model) {
    this.items = model.itemIds
      .map((id) => ({ id, users: model.popularity(id) }))
      .sort((a, b) => b.users - a.users)
      .map(({ id }) => itemOf(model, id));
    this.byId = new Map(this.items.map((item) => [item.id, item]));
    const counts = new Map<string, number>();
    for (const { tags } of this.items) for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
    const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, MOST_TAGS);
    this.tags = commonest.map(([tag]) => tag).sort(new Intl.Collator().compare);
    this.years = [...new Set(this.items.flatMap(({ year }) => year ?? []))].sort((a, b) => b - a);
  }

  get(id: string): Item | undefined {
    return this.byId.get(id);
  }

  /** Titles that hold every word typed: the whole title first, then those where each begins a word, then the rest. */
  search(text: string, count: number): Item[] {
    const typed = keyOf(text);
    const words = typed.split(" ").filter(Boolean);
    this.keys ??= this.items.map(({ title, year }) => `${keyOf(title)}|${year ?? ""}`);
    const tiers: Item[][] = [[], [], []];
    for (const [at, key] of this.keys.entries()) {
      if (words.length === 0 || !words.every((word) => key.includes(word))) continue;
      const beginsWords = words.every((word) => key.includes(` ${word}`) || key.includes(`|${word}`));
      tiers[key.startsWith(`${typed}|`) ? 0 : beginsWords ? 1 : 2].push(this.items[at]);
    }
    return tiers.flat().slice(0, count);
  }
}

/** "brand:Acme" reads as "Acme" on an item, where the column is plain to see. */
export function shortTag(tag: string): string {
  return tag.slice(tag.indexOf(":") + 1);
}

function itemOf(model: Model, id: string): Item {
  const { title = id, year, genres = [], tags = [] } = model.describe(id) ?? {};
  const undated = year === undefined ? title : title.replace(`(${year})`, "").trim() || title;
  return { id, title: undated.replace(TRAILING_ARTICLE, "$2 $1"), year, tags: [...genres, ...tags] };
}

/** Each word after a space, with no case, accents or punctuation. */
function keyOf(text: string): string {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, "");
  return ` ${plain.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim()}`;
}
