import { firstAtLeast, groupRows, startsOf } from "@matinee/core";
import type { EmbeddingData } from "../maths/embedding.ts";
import type { Numbers } from "../maths/removal.ts";
import { roundUp } from "../runtime/arena.ts";
import type { Corpus } from "./corpus.ts";

/** An item with this share of the users gets a bit for each, which takes at most twice the room of its list. */
const DENSE_SHARE = 1 / 64;

/** The items that enough users have met for a public model to hold them. */
export class PublicItems {
  /** Their rows in the whole model, in order of id. The order that they had would spell out the first users' histories. */
  readonly rows: Int32Array;
  readonly popularity: Int32Array;
  /** For each row of the whole model, its public one, or -1. */
  readonly publicRows: Int32Array;
  private readonly minUsers: number;
  private readonly userCount: number;
  /** Each item's users, ascending. */
  private readonly users: Int32Array[];
  private readonly bits: (Uint8Array | undefined)[] = [];

  constructor({ items: { ids }, history, userCount, itemCount, eventCount }: Corpus, minUsers: number) {
    const owners = new Int32Array(eventCount);
    for (let user = 0; user < userCount; user++) owners.fill(user, history.starts[user], history.starts[user + 1]);
    const { starts, rows } = groupRows(Int32Array.from(history.items), itemCount);
    this.users = Array.from({ length: itemCount }, (_, item) =>
      rows
        .subarray(starts[item], starts[item + 1])
        .map((event) => owners[event])
        .filter((user, at, all) => user !== all[at - 1]),
    );
    this.minUsers = minUsers;
    this.userCount = userCount;
    this.rows = Int32Array.from(this.users.keys())
      .filter((item) => this.users[item].length >= minUsers)
      .sort((a, b) => (ids[a] < ids[b] ? -1 : 1));
    this.popularity = this.rows.map((item) => this.users[item].length);
    this.publicRows = new Int32Array(itemCount).fill(-1);
    for (const [at, item] of this.rows.entries()) this.publicRows[item] = at;
  }

  /** Whether enough users have met both items. */
  isPublicPair(one: number, other: number): boolean {
    if (this.users[one].length > this.users[other].length) return this.isPublicPair(other, one);
    const [fewer, more, bits] = [this.users[one], this.users[other], this.bitsOf(other)];
    let shared = 0;
    for (let at = 0; at < fewer.length && shared < this.minUsers; at++) {
      const user = fewer[at];
      shared += bits ? (bits[user >> 3] >> (user & 7)) & 1 : +(more[firstAtLeast(more, user)] === user);
    }
    return shared === this.minUsers;
  }

  /** The public items' part of an array with `stride` elements for each item, padded to `count` items. */
  select<Elements extends Numbers>(array: Elements, stride = 1, count: number = this.rows.length): Elements {
    const kept = new (array.constructor as new (length: number) => Elements)(count * stride);
    for (const [at, item] of this.rows.entries())
      kept.set(array.subarray(item * stride, (item + 1) * stride), at * stride);
    return kept;
  }

  selectVectors({ codes, scales, segments, width }: EmbeddingData): EmbeddingData {
    const [count, padded] = [this.rows.length, roundUp(this.rows.length, 4)];
    const kept = { codes: this.select(codes, segments * width, padded), scales: this.select(scales, segments, padded) };
    return { ...kept, count, segments, width };
  }

  /** Of a sparse matrix with a row for each item: where the public rows start, and the entries of theirs that pass. */
  selectEntries(
    starts: Int32Array,
    passes: (item: number, entry: number) => boolean = () => true,
  ): { starts: Int32Array; entries: Int32Array } {
    const entries = new Int32Array(starts[starts.length - 1]);
    let length = 0;
    const sizes = this.rows.map((item) => {
      const before = length;
      for (let at = starts[item]; at < starts[item + 1]; at++) if (passes(item, at)) entries[length++] = at;
      return length - before;
    });
    return { starts: startsOf(sizes), entries: entries.subarray(0, length) };
  }

  private bitsOf(item: number): Uint8Array | undefined {
    if (this.bits[item] || this.users[item].length < DENSE_SHARE * this.userCount) return this.bits[item];
    const bits = new Uint8Array((this.userCount + 7) >> 3);
    for (const user of this.users[item]) bits[user >> 3] |= 1 << (user & 7);
    this.bits[item] = bits;
    return bits;
  }
}

export function noVectors({ segments, width }: EmbeddingData): EmbeddingData {
  return { codes: new Int16Array(), scales: new Float32Array(), count: 0, segments, width };
}
