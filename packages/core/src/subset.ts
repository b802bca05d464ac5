import type { Dataset } from "./dataset.ts";

export const VALUE_COLUMNS = ["ratings", "times", "weights", "kinds"] as const;

type Values = Float32Array | Float64Array | Uint8Array;

/** So many row numbers stay in the cache while each column is copied. */
const BLOCK_ROWS = 1 << 14;

/** Collects rows of a dataset into a new one that keeps no trace of the others. It shares the catalogue. */
export class Subset<Data extends Dataset> {
  private readonly source: Data;
  private readonly users: Int32Array;
  private readonly items: Int32Array;
  private readonly values: [name: string, from: Values, into: Values][];
  private readonly userNumbers: Numbering;
  private readonly itemNumbers: Numbering;
  private length = 0;

  constructor(source: Data, capacity: number) {
    this.source = source;
    this.users = new Int32Array(capacity);
    this.items = new Int32Array(capacity);
    this.values = VALUE_COLUMNS.flatMap((name) => {
      const from = source[name];
      return from ? [[name, from, new (from.constructor as new (length: number) => Values)(capacity)]] : [];
    });
    this.userNumbers = new Numbering(source.userIds);
    this.itemNumbers = new Numbering(source.itemIds);
  }

  add(rows: Int32Array): this {
    const { source } = this;
    for (let start = 0; start < rows.length; start += BLOCK_ROWS) {
      const block = rows.subarray(start, start + BLOCK_ROWS);
      for (const [, from, into] of this.values) gather(from, block, into.subarray(this.length));
      this.userNumbers.renumber(source.users, block, this.users.subarray(this.length));
      this.itemNumbers.renumber(source.items, block, this.items.subarray(this.length));
      this.length += block.length;
    }
    return this;
  }

  /** Whether both the user and the item of a row of the source have been seen. */
  knows(row: number): boolean {
    return this.userNumbers.has(this.source.users[row]) && this.itemNumbers.has(this.source.items[row]);
  }

  finish(): Data {
    const { length } = this;
    return {
      ...this.source,
      users: this.users.subarray(0, length),
      items: this.items.subarray(0, length),
      userIds: this.userNumbers.keptIds(),
      itemIds: this.itemNumbers.keptIds(),
      ...Object.fromEntries(this.values.map(([name, , into]) => [name, into.subarray(0, length)])),
    };
  }
}

/** Numbers ids afresh, in the order in which they are met. */
class Numbering {
  private readonly ids: readonly string[];
  /** The new index of each id, or -1, and the old index of each new one. */
  private readonly indices: Int32Array;
  private readonly kept: Int32Array;
  private count = 0;

  constructor(ids: readonly string[]) {
    this.ids = ids;
    this.indices = new Int32Array(ids.length).fill(-1);
    this.kept = new Int32Array(ids.length);
  }

  renumber(column: Int32Array, rows: Int32Array, into: Int32Array): void {
    const { indices, kept } = this;
    let { count } = this;
    for (let at = 0; at < rows.length; at++) {
      const old = column[rows[at]];
      let index = indices[old];
      if (index < 0) {
        index = count++;
        indices[old] = index;
        kept[index] = old;
      }
      into[at] = index;
    }
    this.count = count;
  }

  has(old: number): boolean {
    return this.indices[old] >= 0;
  }

  keptIds(): string[] {
    return Array.from(this.kept.subarray(0, this.count), (old) => this.ids[old]);
  }
}

function gather(from: Values, rows: Int32Array, into: Values): void {
  for (let at = 0; at < rows.length; at++) into[at] = from[rows[at]];
}

/** The rows that have this mark, ascending, and the others, descending. */
export function sortOut(marks: Uint8Array, mark: number): { marked: Int32Array; others: Int32Array } {
  const rows = new Int32Array(marks.length);
  let count = 0;
  for (let row = 0; row < marks.length; row++) {
    // Writing at both ends spares a branch that no processor could predict.
    rows[count] = row;
    rows[marks.length - 1 - (row - count)] = row;
    count += +(marks[row] === mark);
  }
  return { marked: rows.subarray(0, count), others: rows.subarray(count) };
}

export function selectRows<Data extends Dataset>(data: Data, marks: Uint8Array, mark: number): Data {
  const rows = sortOut(marks, mark).marked;
  return new Subset(data, rows.length).add(rows).finish();
}
