import { idText, type JobOptions } from "@matinee/core";
import { checkLimit } from "../limits.ts";
import type { Layout } from "./layout.ts";
import { allocateRows, copyRows, firstRows, type ParsedChunk, type Rows } from "./rows.ts";

/** Renumbers each parser's ids in order of first appearance in the file, so the result never depends on threads. */
class IdMerger {
  readonly ids: string[] = [];
  readonly #indexOf = new Map<string, number>();
  /** For each parser, its ids and their final indices; -1 until a row uses the id. */
  readonly #parsers: { ids: string[]; indices: Int32Array }[] = [];
  readonly #file: string;

  constructor(file: string) {
    this.#file = file;
  }

  merge(parser: number, newIds: string[], column: Int32Array, into: Int32Array): void {
    const { ids, indices } = this.#extend(parser, newIds);
    for (let row = 0; row < column.length; row++) {
      const local = column[row];
      if (indices[local] < 0) indices[local] = this.#add(idText(ids[local]));
      into[row] = indices[local];
    }
  }

  #extend(parser: number, newIds: string[]): { ids: string[]; indices: Int32Array } {
    this.#parsers[parser] ??= { ids: [], indices: new Int32Array(0) };
    const known = this.#parsers[parser];
    for (const id of newIds) known.ids.push(id);
    if (known.ids.length > known.indices.length) {
      const indices = new Int32Array(2 * known.ids.length).fill(-1);
      indices.set(known.indices);
      known.indices = indices;
    }
    return known;
  }

  #add(id: string): number {
    const known = this.#indexOf.get(id);
    if (known !== undefined) return known;
    checkLimit(this.#file, "distinct ids in a column", this.ids.length + 1);
    this.#indexOf.set(id, this.ids.length);
    return this.ids.push(id) - 1;
  }
}

/** All the rows of a table. */
export interface Scan extends Rows {
  readonly layout: Layout;
  readonly userIds: string[];
  readonly itemIds: string[];
  readonly kindNames: string[];
  /** From the table's own title and genres columns. An item may be described more than once. */
  readonly descriptions: string[][];
  readonly dropped: number;
  /** Missing for Parquet. */
  readonly text?: { readonly encoding: string; readonly separator: string };
}

export interface ScanJob extends JobOptions {
  /** Called once the columns are known and the threads have been started, for work that can go on meanwhile. */
  readonly onStart?: (layout: Layout) => void;
}

/** Room to spare costs nothing until it is written to, while running out costs a copy. */
const HEADROOM = 1.25;
const MAX_ESTIMATE = 150_000_000;

/** Appends parsed chunks, in file order, to columns that are sized from the first chunk. */
export class Assembler {
  readonly #file: string;
  readonly #layout: Layout;
  readonly #expectedSize: number;
  readonly #users: IdMerger;
  readonly #items: IdMerger;
  readonly #kinds: IdMerger;
  readonly #descriptions: string[][][] = [];
  #rows: Rows;
  #count = 0;
  #size = 0;
  #dropped = 0;

  /** The file's size and each chunk's are in any one unit, such as bytes. */
  constructor(file: string, layout: Layout, expectedSize: number) {
    this.#file = file;
    this.#layout = layout;
    this.#expectedSize = expectedSize;
    this.#users = new IdMerger(file);
    this.#items = new IdMerger(file);
    this.#kinds = new IdMerger(file);
    this.#rows = allocateRows(layout, 0);
  }

  append(parser: number, parsed: Rows, size: number, chunk: ParsedChunk): void {
    const { count, dropped, newIds, descriptions = [] } = chunk;
    const rows = firstRows(parsed, count);
    checkLimit(this.#file, "rows", this.#count + count);
    this.#size += size;
    this.#reserve(this.#count + count);
    this.#users.merge(parser, newIds.users, rows.users, this.#rows.users.subarray(this.#count));
    this.#items.merge(parser, newIds.items, rows.items, this.#rows.items.subarray(this.#count));
    this.#kinds.merge(parser, newIds.kinds, rows.kinds, this.#rows.kinds.subarray(this.#count));
    for (const column of ["ratings", "times", "weights"] as const) {
      if (rows[column].length > 0) this.#rows[column].set(rows[column], this.#count);
    }
    this.#descriptions.push(descriptions);
    this.#count += count;
    this.#dropped += dropped;
  }

  finish(): Scan {
    const rows = firstRows(this.#rows, this.#count);
    return {
      ...rows,
      layout: this.#layout,
      userIds: this.#users.ids,
      itemIds: this.#items.ids,
      kindNames: this.#kinds.ids,
      descriptions: this.#descriptions.flat(),
      dropped: this.#dropped,
    };
  }

  #reserve(needed: number): void {
    if (needed <= this.#rows.users.length) return;
    const estimate = Math.min((needed / this.#size) * this.#expectedSize * HEADROOM, MAX_ESTIMATE);
    const capacity = Math.ceil(Math.max(needed, estimate, 2 * this.#count));
    this.#rows = copyRows(this.#layout, this.#rows, this.#count, capacity);
  }
}
