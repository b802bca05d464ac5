/** What a catalogue says about one item. */
export interface ItemInfo {
  readonly title?: string;
  readonly year?: number;
  readonly genres: readonly string[];
  /** Its other attributes: `brand:Acme` from a column `brand`, or plain `vegan` from a column of tags. */
  readonly tags?: readonly string[];
  /** The number in the item's IMDb id: 114709 for tt0114709. */
  readonly imdbId?: number;
}

export interface UserInfo {
  readonly tags: readonly string[];
}

/** User and item pairs, one typed array per column. `users` and `items` index the id tables. */
export interface Pairs {
  readonly users: Int32Array;
  readonly items: Int32Array;
  /** Unix seconds; NaN where a row has no time. */
  readonly times?: Float64Array;
  readonly userIds: readonly string[];
  readonly itemIds: readonly string[];
}

/** Whether rows say how much someone liked an item, or only that they met it. */
export type Feedback = "ratings" | "events";

/** A log of events, in which a pair may repeat. The id tables list the ids in use, in order of first appearance. */
export interface Dataset extends Pairs {
  readonly ratings?: Float32Array;
  /** How much each event counts, above 0: a quantity, a number of plays, or its kind's weight. 1 where missing. */
  readonly weights?: Float32Array;
  /** Indices into `kindNames`, such as view, cart and purchase. */
  readonly kinds?: Uint8Array;
  readonly kindNames?: readonly string[];
  /** How much each kind counts, where `weights` takes that in. */
  readonly kindWeights?: Readonly<Record<string, number>>;
  /** `events` where there are ratings, but they are all the same. Read it through `feedbackOf`. */
  readonly feedback?: Feedback;
  /** True where no pair is known to repeat, which spares looking again. */
  readonly distinct?: boolean;
  /** By id. Like `userInfo`, it may hold ids with no events, and lack some that have them. */
  readonly catalogue?: ReadonlyMap<string, ItemInfo>;
  readonly userInfo?: ReadonlyMap<string, UserInfo>;
}

export interface RatedDataset extends Dataset {
  readonly ratings: Float32Array;
}

export function hasRatings(data: Dataset): data is RatedDataset {
  return data.ratings !== undefined;
}

/** How the data is to be studied and listed. */
export function feedbackOf({ ratings, feedback = "ratings" }: Dataset): Feedback {
  return ratings ? feedback : "events";
}

/** A stored rating as its author wrote it: 3.7, where 32 bits hold 3.7000000477. */
export function asWritten(rating: number): number {
  const short = Number(rating.toPrecision(7));
  return Math.fround(short) === rating ? short : rating;
}
