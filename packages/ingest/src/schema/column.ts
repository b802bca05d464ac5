import { excerpt, isMissing, normalName, type Role, WIDEST_SCALE } from "@matinee/core";
import { looksLikeTime } from "./times.ts";
import { fieldAt, parseRating } from "./values.ts";

/** What a column's values look like. */
export type Content =
  | "empty"
  /** Numbers that a rating scale could hold. */
  | "scale"
  /** Larger numbers with a long tail, or too few to tell. */
  | "counts"
  /** Large whole numbers, evenly spread. */
  | "ids"
  | "times"
  /** Words, among them a well-known kind of event. */
  | "kinds"
  | "text";

const EVENT_WORD =
  /^(page_?)?(view|pv|click|(add_?(to)?_?)?cart|purchase|buy|order|transaction|play|listen|watch)(ed|s)?$/i;

/** What each role can hold. */
const SUITABLE: Partial<Record<Role, readonly Content[]>> = {
  rating: ["scale", "counts", "ids"],
  weight: ["scale", "counts", "ids", "times"],
  time: ["times", "scale", "counts", "ids"],
  kind: ["kinds", "text", "scale"],
};

/** One column of a table's first rows, as evidence of its role. */
export class Column {
  readonly at: number;
  readonly name: string;
  readonly cells: readonly string[];
  #content?: Content;

  constructor(at: number, name: string, rows: readonly (readonly string[])[]) {
    this.at = at;
    this.name = name;
    this.cells = rows.map((row) => fieldAt(row, at));
  }

  get content(): Content {
    this.#content ??= contentOf(this.cells.filter((cell) => !isMissing(cell)));
    return this.#content;
  }

  get label(): string {
    return this.name ? excerpt(this.name) : `column ${this.at + 1}`;
  }

  get distinct(): number {
    return new Set(this.cells).size;
  }

  /** Whether its cells count up by one, as the row numbers of pandas and R do. */
  get isCounting(): boolean {
    const first = Number(this.cells[0]);
    return this.cells.length > 1 && first <= 1 && this.cells.every((cell, row) => cell === `${first + row}`);
  }

  isNamed(pattern: RegExp): boolean {
    return pattern.test(normalName(this.name));
  }

  suits(role: Role): boolean {
    return SUITABLE[role]?.includes(this.content) ?? this.content !== "empty";
  }

  /** Of the rows whose key was met before, how many there are, and how many bring another value. */
  within(key: Column): { repeats: number; changes: number } {
    const known = new Map<string, string>();
    let [repeats, changes] = [0, 0];
    this.cells.forEach((cell, row) => {
      const earlier = known.get(key.cells[row]);
      known.set(key.cells[row], cell);
      if (earlier !== undefined) repeats++;
      if (earlier !== undefined && earlier !== cell) changes++;
    });
    return { repeats, changes };
  }

  /** Whether it describes the key rather than the row, on the evidence of at least so many repeats. */
  isFixedBy(key: Column, evidence = 1): boolean {
    const { repeats, changes } = this.within(key);
    return repeats >= evidence && changes === 0;
  }

  /** Whether the two tell the same rows apart, as an id and a name do. */
  mirrors(other: Column): boolean {
    return this.within(other).changes === 0 && other.within(this).changes === 0;
  }
}

/** Goes by most of the cells, so that one bad value is reported at its line and doesn't change the layout. */
function contentOf(cells: string[]): Content {
  if (cells.length === 0) return "empty";
  const sample = cells.filter((_, row) => row % Math.ceil(cells.length / 200) === 0);
  if (2 * sample.filter(looksLikeTime).length > sample.length) return "times";
  const numbers = sample.map((cell) => Math.abs(parseRating(cell, false))).filter((value) => !Number.isNaN(value));
  if (2 * numbers.length < sample.length) return sample.some((cell) => EVENT_WORD.test(cell)) ? "kinds" : "text";
  numbers.sort((a, b) => a - b);
  const at = (share: number): number => numbers[Math.floor(share * (numbers.length - 1) + 0.5)];
  if (at(0.8) <= WIDEST_SCALE) return "scale";
  const isEven = numbers.length >= 8 ? at(0.5) > at(1) / 3 && at(0.5) > WIDEST_SCALE : at(0) >= 10_000;
  return isEven && numbers.every(Number.isInteger) ? "ids" : "counts";
}
