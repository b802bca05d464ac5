import type { ItemInfo } from "@matinee/core";
import { parseTitle, withoutYear } from "./title-keys.ts";

type Index = Map<string, number[]>;

/** Sources often differ by a year on a film's release. */
const YEAR_SLACK = 1;

/** Looks items up by title. An item with no title is filed under its id. */
export class TitleIndex {
  private readonly itemIds: readonly string[];
  private readonly catalogue: readonly (Omit<ItemInfo, "genres"> | undefined)[];
  private literal?: Index;
  private loose?: Record<"exact" | "main" | "other" | "fragment", Index>;

  constructor(itemIds: readonly string[], catalogue: readonly (Omit<ItemInfo, "genres"> | undefined)[] = []) {
    this.itemIds = itemIds;
    this.catalogue = catalogue;
  }

  /** The items of the surest reading that fits any. */
  find(title: string, givenYear: number | undefined): number[] {
    const { exact, main, other, fragment } = this.looseIndexes();
    const { names, year: yearInTitle } = parseTitle(title);
    const year = givenYear ?? yearInTitle;
    const within = (index: Index, keys: readonly string[], slack: number): number[] =>
      keys.flatMap((key) => index.get(key) ?? []).filter((item) => this.isOfYear(item, year, slack));
    const readings = [
      within(exact, [title.trim()], YEAR_SLACK),
      ...[0, YEAR_SLACK].flatMap((slack) => [
        within(main, names.slice(0, 1), slack),
        [...within(main, names, slack), ...within(other, names, slack)],
      ]),
      year === undefined ? [] : within(fragment, names.slice(0, 1), 0),
    ];
    return readings.find((items) => items.length > 0) ?? [];
  }

  /** The items whose title is just this text, but for its year and letter case. Far cheaper to set up than `find`. */
  called(text: string): readonly number[] {
    if (!this.literal) {
      this.literal = new Map();
      for (const item of this.itemIds.keys()) file(this.literal, [withoutYear(this.titleOf(item)).toLowerCase()], item);
    }
    return this.literal.get(text.toLowerCase()) ?? [];
  }

  /** False where the catalogue contradicts this title. It need only be one of the item's names, or a part of one. */
  mayName(item: number, title: string, givenYear: number | undefined): boolean {
    const known = this.catalogue[item]?.title;
    if (known === undefined) return true;
    const [ours, theirs] = [parseTitle(known), parseTitle(title)];
    const sharesName =
      theirs.names.some((key) => ours.names.includes(key) || ours.fragments.includes(key)) ||
      theirs.fragments.some((key) => ours.names.includes(key));
    return sharesName && this.isOfYear(item, givenYear ?? theirs.year, YEAR_SLACK);
  }

  yearOf(item: number): number | undefined {
    return this.catalogue[item]?.year ?? parseTitle(this.titleOf(item)).year;
  }

  private isOfYear(item: number, year: number | undefined, slack: number): boolean {
    if (year === undefined) return true;
    const released = this.yearOf(item);
    return released === undefined ? slack > 0 : Math.abs(released - year) <= slack;
  }

  private titleOf(item: number): string {
    return this.catalogue[item]?.title ?? this.itemIds[item];
  }

  private looseIndexes(): NonNullable<TitleIndex["loose"]> {
    if (this.loose) return this.loose;
    const [exact, main, other, fragment] = Array.from({ length: 4 }, (): Index => new Map());
    for (const item of this.itemIds.keys()) {
      const title = this.titleOf(item);
      const { names, fragments } = parseTitle(title);
      file(exact, [title], item);
      file(main, names.slice(0, 1), item);
      file(other, names.slice(1), item);
      file(fragment, fragments, item);
    }
    this.loose = { exact, main, other, fragment };
    return this.loose;
  }
}

function file(index: Index, keys: readonly string[], item: number): void {
  for (const key of keys) {
    const items = index.get(key);
    if (items) items.push(item);
    else index.set(key, [item]);
  }
}
