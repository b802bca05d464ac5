import { descriptionIn } from "../schema/descriptions.ts";
import { LF } from "./ascii.ts";
import type { Dialect } from "./dialect.ts";
import { parseRecords } from "./records.ts";

/** Describes each item from the first row that names it, so that a file's other titles are never decoded. */
export class ItemDescriber {
  readonly #dialect: Dialect;
  /** By the parser's item index. */
  readonly #seen: boolean[] = [];
  readonly #unsent: string[][] = [];

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  see(item: number, record: string[]): void {
    if (this.#isNew(item)) this.#describe(record);
  }

  /** For rows that each fill one line of the chunk. */
  seeLines(chunk: Buffer, items: Int32Array, starts: number[]): void {
    const lines: Buffer[] = [];
    for (let row = 0; row < items.length; row++) {
      if (this.#isNew(items[row])) lines.push(chunk.subarray(starts[row], chunk.indexOf(LF, starts[row]) + 1));
    }
    for (const record of parseRecords(Buffer.concat(lines), this.#dialect.separator).records) this.#describe(record);
  }

  takeNew(): string[][] {
    return this.#unsent.splice(0);
  }

  #isNew(item: number): boolean {
    if (this.#seen[item]) return false;
    this.#seen[item] = true;
    return true;
  }

  #describe(record: string[]): void {
    this.#unsent.push(descriptionIn(record, this.#dialect.positions));
  }
}
