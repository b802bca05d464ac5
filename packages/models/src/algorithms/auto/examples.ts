import { intern } from "@matinee/core";
import { longestRow } from "../../maths/sparse.ts";
import { type Arena, copyInto, type Struct } from "../../runtime/arena.ts";
import type { Pool } from "../../runtime/pool.ts";
import type { SignalLister } from "../../signals/lister.ts";
import type { Case } from "./cases.ts";

const LIST_LENGTH = 10;

/** The cases whose candidates hold something wanted, each as rows of features in the arena. */
export class Examples {
  readonly seen: "exclude" | "allow";
  readonly width: number;
  readonly starts: number[] = [0];
  /** Each example's user, numbered as they come. */
  readonly users: number[] = [];
  readonly rows: Float32Array;
  /** For a wanted row, 1 over the gain of its case's ideal list. Otherwise 0. */
  readonly gains: Float32Array;
  /** How many cases were asked, whether or not they became examples. */
  cases = 0;
  private readonly arena: Arena;
  private readonly userNumbers = new Map<string, number>();

  constructor(arena: Arena, seen: Examples["seen"], width: number, mostRows: number) {
    this.arena = arena;
    this.seen = seen;
    this.width = width;
    this.rows = arena.floats(mostRows * width);
    this.gains = arena.floats(mostRows);
  }

  get count(): number {
    return this.users.length;
  }

  get rowCount(): number {
    return this.starts[this.count];
  }

  /** Adds as many of the cases as there is room for. */
  add(pool: Pool, lister: SignalLister, cases: readonly Case[]): void {
    const queries = cases.map(({ query }) => query);
    lister.describe(pool, queries, this.seen, (at, items, rows) => {
      const start = this.rowCount;
      const { query, wanted: all, user } = cases[at];
      const met = this.seen === "exclude" ? new Set(Array.from(query.seen())) : undefined;
      const wanted = all.filter((item) => !met?.has(item));
      if (start + items.length > this.gains.length || wanted.length === 0) return;
      this.cases++;
      const found = wanted.map((item) => items.indexOf(item)).filter((row) => row >= 0);
      if (found.length === 0) return;
      let ideal = 0;
      for (let place = 0; place < Math.min(LIST_LENGTH, wanted.length); place++) ideal += discountAt(place);
      for (const row of found) this.gains[start + row] = 1 / ideal;
      copyInto(this.rows.subarray(start * this.width, (start + items.length) * this.width), rows);
      this.starts.push(start + items.length);
      this.users.push(intern(this.userNumbers, user));
    });
  }

  /** The NDCG of each of these examples. */
  ndcgs(ranker: Struct<"Ranker">, examples: ArrayLike<number>): Float64Array {
    const { arena, starts, width, gains } = this;
    const longest = longestRow(starts);
    return arena.temporarily(() => {
      const [hidden, scores] = [arena.floats(longest * ranker.units), arena.floats(longest)];
      return Float64Array.from(examples, (example) => {
        const [start, count] = [starts[example], starts[example + 1] - starts[example]];
        arena.kernels.scoreRows(ranker, this.rows.subarray(start * width), count, hidden, scores);
        let ndcg = 0;
        for (let row = 0; row < count; row++) {
          if (gains[start + row] === 0) continue;
          let place = 0;
          for (let other = 0; other < count && place < LIST_LENGTH; other++)
            if (scores[other] > scores[row] || (scores[other] === scores[row] && other < row)) place++;
          if (place < LIST_LENGTH) ndcg += gains[start + row] * discountAt(place);
        }
        return ndcg;
      });
    });
  }
}

function discountAt(place: number): number {
  return 1 / Math.log2(place + 2);
}
