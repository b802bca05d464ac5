import { type ItemInfo, indexOfIds, intern } from "@matinee/core";
import { type ItemTable, indexOf } from "../data/corpus.ts";
import { attributesOf } from "../data/features.ts";

/** A model's table of items, with those that updates have added or described again. */
export class Items {
  readonly added: string[] = [];
  readonly infos: Map<number, ItemInfo> = new Map();
  private readonly base: ItemTable;
  private readonly rows = new Map<string, number>();
  private built?: ItemTable;

  constructor(base: ItemTable) {
    this.base = base;
    this.built = base;
  }

  get count(): number {
    return this.base.ids.length + this.added.length;
  }

  idOf(row: number): string {
    return this.base.ids[row] ?? this.added[row - this.base.ids.length];
  }

  /** Adds the id if it is new. */
  rowFor(id: string): number {
    const row = indexOf(this.base).get(id) ?? this.rows.get(id);
    if (row !== undefined) return row;
    this.rows.set(id, this.count);
    this.built = undefined;
    this.added.push(id);
    return this.count - 1;
  }

  describe(row: number, info: ItemInfo): void {
    this.infos.set(row, info);
    this.built = undefined;
  }

  attributesOf(row: number): string[] {
    const info = this.infos.get(row);
    if (info || row >= this.base.ids.length) return attributesOf(info ?? {});
    const { starts, members, vocabulary } = this.base.features;
    return Array.from(members.subarray(starts[row], starts[row + 1]), (feature) => vocabulary[feature]);
  }

  /** Built when it is next asked for, so that an update's cost does not grow with the table. */
  table(): ItemTable {
    this.built ??= this.build();
    return this.built;
  }

  private build(): ItemTable {
    const { base, infos } = this;
    const ids = base.ids.concat(this.added);
    const numbers = indexOfIds(infos.size > 0 ? base.features.vocabulary : []);
    const starts = new Int32Array(ids.length + 1);
    const members: number[] = [];
    for (let row = 0; row < ids.length; row++) {
      if (infos.has(row)) for (const name of this.attributesOf(row)) members.push(intern(numbers, name));
      else
        for (let at = base.features.starts[row]; at < base.features.starts[row + 1]; at++)
          members.push(base.features.members[at]);
      starts[row + 1] = members.length;
    }
    const vocabulary = infos.size > 0 ? [...numbers.keys()] : base.features.vocabulary;
    const titled = base.titles || infos.size > 0;
    return {
      ids,
      features: { starts, members: Int32Array.from(members), vocabulary },
      titles: titled
        ? ids.map((_, row) => (infos.has(row) ? infos.get(row)?.title : base.titles?.[row]) ?? "")
        : undefined,
      imdbIds: titled
        ? Float64Array.from(ids, (_, row) => infos.get(row)?.imdbId ?? base.imdbIds?.[row] ?? 0)
        : undefined,
    };
  }
}
