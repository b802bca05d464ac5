import type { NewIds } from "../schema/rows.ts";
import { ZERO } from "./ascii.ts";

export const SMALL_ID_DIGITS = 7;
/** `isSmallId` for text, which spares encoding each id. */
const SMALL_ID = /^(0|[1-9]\d{0,6})$/;

/** Whether these digits are an id to look up by value: a short one such as 7, though not 007. */
export function isSmallId(digits: Buffer, start: number, end: number): boolean {
  return (end - start - 1) >>> 0 < SMALL_ID_DIGITS && (digits[start] !== ZERO || end - start === 1);
}

/** Numbers the ids that one parser meets, as they are written, making a string only of those that are new. */
export class IdTable {
  #count = 0;
  #unsent: string[] = [];
  /** Index + 1 by value; 0 where unseen. */
  #byValue: Int32Array = new Int32Array(1024);
  /** Open addressing, four numbers a slot: hash, index + 1, and the id's start and length in #spellings. */
  #slots: Int32Array = new Int32Array(4 * 1024);
  #hashed = 0;
  #spellings: Buffer = Buffer.alloc(4096);
  #spelled = 0;
  /** Results don't depend on it, and no file can be made to collide. */
  readonly #seed = (Math.random() * 2 ** 32) | 0;

  /** The ids added since the last call, in index order. */
  takeNew(): string[] {
    return this.#unsent.splice(0);
  }

  ofSmall(value: number): number {
    const known = value < this.#byValue.length ? this.#byValue[value] : 0;
    return known > 0 ? known - 1 : this.#addSmall(value);
  }

  ofText(id: string): number {
    if (SMALL_ID.test(id)) return this.ofSmall(Number(id));
    const bytes = Buffer.from(id);
    return this.ofBytes(bytes, 0, bytes.length);
  }

  /** For any id but a small one. */
  ofBytes(bytes: Buffer, start: number, end: number): number {
    let hash = this.#seed;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
    hash ^= hash >>> 15;
    const slots = this.#slots;
    const spellings = this.#spellings;
    const mask = slots.length - 1;
    const length = end - start;
    for (let slot = (hash << 2) & mask; ; slot = (slot + 4) & mask) {
      if (slots[slot + 1] === 0) return this.#addHashed(slot, hash, bytes.subarray(start, end));
      if (slots[slot] !== hash || slots[slot + 3] !== length) continue;
      const spelling = slots[slot + 2];
      let same = 0;
      while (same < length && spellings[spelling + same] === bytes[start + same]) same++;
      if (same === length) return slots[slot + 1] - 1;
    }
  }

  #addSmall(value: number): number {
    if (value >= this.#byValue.length) {
      const larger = new Int32Array(2 * value);
      larger.set(this.#byValue);
      this.#byValue = larger;
    }
    this.#unsent.push(`${value}`);
    this.#byValue[value] = ++this.#count;
    return this.#count - 1;
  }

  #addHashed(slot: number, hash: number, id: Buffer): number {
    const needed = this.#spelled + id.length;
    if (needed > this.#spellings.length) this.#spellings = Buffer.concat([this.#spellings], 2 * needed);
    this.#slots.set([hash, ++this.#count, this.#spelled, id.length], slot);
    this.#spelled += id.copy(this.#spellings, this.#spelled);
    this.#unsent.push(id.toString());
    if (++this.#hashed * 8 > this.#slots.length) this.#rehash();
    return this.#count - 1;
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 4) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 2) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 4) & mask;
      for (let part = 0; part < 4; part++) slots[slot + part] = old[from + part];
    }
    this.#slots = slots;
  }
}

/** A table for each column of labels. */
export class IdTables {
  readonly users: IdTable = new IdTable();
  readonly items: IdTable = new IdTable();
  readonly kinds: IdTable = new IdTable();

  takeNew(): NewIds {
    return { users: this.users.takeNew(), items: this.items.takeNew(), kinds: this.kinds.takeNew() };
  }
}
