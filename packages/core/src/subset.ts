import type { Dataset } from "./dataset.ts";

export const VALUE_COLUMNS = ["ratings", "times", "weights", "kinds"] as const;

type Values = Float32Array | Float64Array | Uint8Array;

/** Collects rows of a dataset into a new one that keeps no trace of the others. It shares the catalogue. */
export class Subset<Data extends Dataset> {
  private readonly source: Data;
  private readonly users: Int32Array;
  private readonly items: Int32Array;
  private readonly values: [name: string, from: Values, into: Values][];
  /** The new index of each of the source's ids, or -1. */
  private readonly userAt: Int32Array;
  private readonly itemAt: Int32Array;
  private readonly keptUsers: number[] = [];
  private readonly keptItems: number[] = [];
  private length = 0;

  constructor(source: Data, capacity: number) {
    this.source = source;
    this.users = new Int32Array(capacity);
    this.items = new Int32Array(capacity);
    this.values = VALUE_COLUMNS.flatMap((name) => {
      const from = source[name];
      return from ? [[name, from, new (from.constructor as new (length: number) => Values)(capacity)]] : [];
    });
    this.userAt = new Int32Array(source.userIds.length).fill(-1);
    this.itemAt = new Int32Array(source.itemIds.length).fill(-1);
  }

  add(rows: Int32Array): this {
    const { users, items, userAt, itemAt, source } = this;
    const { users: fromUsers, items: fromItems } = source;
    for (const [, from, into] of this.values) gather(from, rows, into.subarray(this.length));
    let at = this.length;
    for (let next = 0; next < rows.length; next++) {
      const row = rows[next];
      const user = fromUsers[row];
      const item = fromItems[row];
      if (userAt[user] < 0) userAt[user] = this.keptUsers.push(user) - 1;
      if (itemAt[item] < 0) itemAt[item] = this.keptItems.push(item) - 1;
      users[at] = userAt[user];
      items[at] = itemAt[item];
      at++;
    }
    this.length = at;
    return this;
  }

  /** Whether both the user and the item of a row of the source have been seen. */
  knows(row: number): boolean {
    return this.userAt[this.source.users[row]] >= 0 && this.itemAt[this.source.items[row]] >= 0;
  }

  finish(): Data {
    const { length } = this;
    const { userIds, itemIds } = this.source;
    return {
      ...this.source,
      users: this.users.subarray(0, length),
      items: this.items.subarray(0, length),
      userIds: this.keptUsers.map((user) => userIds[user]),
      itemIds: this.keptItems.map((item) => itemIds[item]),
      ...Object.fromEntries(this.values.map(([name, , into]) => [name, into.subarray(0, length)])),
    };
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
