/** Numbers in a typed array that grows. Rows that were never set hold `blank`. */
export class Column {
  #values = new Float64Array(0);
  readonly #blank: number;

  constructor(blank: number) {
    this.#blank = blank;
  }

  set(row: number, value: number): void {
    if (row >= this.#values.length) this.#resize(2 * row + 16);
    this.#values[row] = value;
  }

  /** Undefined if no row was set. */
  first(rows: number): Float64Array | undefined {
    return this.#values.length === 0 ? undefined : this.#resize(rows);
  }

  #resize(length: number): Float64Array {
    const old = this.#values.subarray(0, length);
    this.#values = new Float64Array(length).fill(this.#blank, old.length);
    this.#values.set(old);
    return this.#values;
  }
}
