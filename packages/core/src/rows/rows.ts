import { asWritten, type Dataset, type ItemInfo } from "../dataset.ts";
import { MatineeError } from "../errors.ts";
import { excerpt } from "../excerpt.ts";
import { type Id, idText, intern } from "../ids.ts";
import { countMatches, describeItems, describeUsers } from "./attributes.ts";
import { Column } from "./column.ts";
import { columnsFor } from "./names.ts";
import { tableOfObjects } from "./objects.ts";
import { findOddRatings } from "./odd-ratings.ts";
import { checkValueOptions, MAX_KINDS, missingCodes, settle, type ValueOptions } from "./settle.ts";
import { secondsOf, type Time } from "./time.ts";
import { isEmpty, isNoId, isRating, numberOf } from "./values.ts";

/** One event. Numbers may be text or BigInts, as database drivers give them. */
export interface Row {
  /** An event with no user, such as a guest's purchase, is left out. */
  readonly user: Id | null;
  readonly item: Id;
  /** Give it on every row or on none. Null drops the row. */
  readonly rating?: number | bigint | string | null;
  readonly time?: Time | null;
  /** A quantity or a count. Zero or less leaves the row out. */
  readonly weight?: number | bigint | string | null;
  /** Such as view, cart or purchase. */
  readonly kind?: string | null;
}

export interface Rating extends Row {
  readonly user: Id;
  readonly rating: number;
  readonly time?: Time;
}

export interface RowOptions extends ValueOptions {
  /** An object for each item, with its `id`, and perhaps `title`, `year`, `genres` and `tags`. Other fields become tags. */
  readonly items?: Iterable<object>;
  /** An object for each user, with its `id`. Other fields become tags. */
  readonly users?: Iterable<object>;
}

/** Builds a dataset from one object per event. A pair may repeat. */
export function toDataset(rows: Iterable<Row>, options: RowOptions = {}): Dataset {
  if (typeof rows !== "object" || !rows?.[Symbol.iterator]) {
    throw new MatineeError("BAD_DATA", `Expected rows such as [{ user, item, rating }], not ${excerpt(rows)}.`);
  }
  const collector = new Collector(options);
  for (const row of rows) collector.add(row);
  return collector.finish();
}

/** As `toDataset`, and also from rows that arrive over time, such as a database cursor's. */
export async function collectDataset(
  rows: Iterable<Row> | AsyncIterable<Row>,
  options: RowOptions = {},
): Promise<Dataset> {
  if (!(Symbol.asyncIterator in Object(rows))) return toDataset(rows as Iterable<Row>, options);
  const collector = new Collector(options);
  for await (const row of rows) collector.add(row);
  return collector.finish();
}

/** What the `items` option says about each item. */
export function describeObjects(items: Iterable<object>): Map<string, ItemInfo> {
  return describeItems(tableOfObjects(items, "item"));
}

const FIELDS = ["user", "item", "rating", "time", "weight", "kind"] as const;

type Keys = Record<(typeof FIELDS)[number], string>;

/** Rows of a query keep their columns' names, such as `user_id` or `stars`, which count as they do in a header. */
function keysOf(row: object): Keys {
  const header = Object.keys(row);
  const isOurs = FIELDS.slice(0, 3).every((field) => field in row);
  const keyOf = (field: keyof Keys): string =>
    field in row || isOurs ? field : (header[columnsFor(header, field)[0]] ?? field);
  return Object.fromEntries(FIELDS.map((field) => [field, keyOf(field)])) as Keys;
}

class Collector {
  readonly #options: RowOptions;
  readonly #missing: (number | string)[];
  readonly #userIndex = new Map<string, number>();
  readonly #itemIndex = new Map<string, number>();
  readonly #kindIndex = new Map<string, number>();
  readonly #users = new Column(0);
  readonly #items = new Column(0);
  readonly #ratings = new Column(0);
  readonly #times = new Column(Number.NaN);
  readonly #weights = new Column(1);
  readonly #kinds = new Column(-1);
  /** The number of the first row with each rating, for messages; only so many, since a scale has few steps. */
  readonly #firstRows = new Map<number, number>();
  #keys?: Keys;
  #rated = true;
  #seen = 0;
  #kept = 0;

  constructor(options: RowOptions) {
    checkValueOptions(options);
    this.#options = options;
    this.#missing = missingCodes(options);
  }

  add(given: Row): void {
    this.#seen++;
    if (typeof given !== "object" || given === null) this.#fail("an object such as { user, item, rating }", given);
    const row = given as unknown as Record<string, unknown>;
    const keys = this.#keys ?? this.#start(row);
    const {
      [keys.user]: user,
      [keys.rating]: rating,
      [keys.time]: time,
      [keys.weight]: weight,
      [keys.kind]: kind,
    } = row;
    if (this.#rated ? !this.#addRating(rating) : isNoId(String(user ?? ""))) return;
    if (!this.#rated && rating !== undefined && !this.#options.feedback) this.#fail("no rating, like row 0", rating);

    const at = this.#kept++;
    this.#users.set(at, intern(this.#userIndex, this.#idOf(user, "a user")));
    this.#items.set(at, intern(this.#itemIndex, this.#idOf(row[keys.item], "an item")));
    if (time !== undefined) this.#times.set(at, secondsOf(time as Time, this.#seen - 1));
    if (!isEmpty(weight)) this.#weights.set(at, this.#numberOf(weight, "a finite weight"));
    if (!isEmpty(kind)) this.#kinds.set(at, intern(this.#kindIndex, this.#idOf(kind, "a kind")));
    if (this.#kindIndex.size >= MAX_KINDS) this.#fail(`one of fewer than ${MAX_KINDS} kinds`, kind);
  }

  finish(): Dataset {
    const { items, users, scale } = this.#options;
    const count = this.#kept;
    const [times, weights] = [this.#times.first(count), this.#weights.first(count)];
    const kinds = this.#kinds.first(count)?.map((kind) => (kind < 0 ? intern(this.#kindIndex, "") : kind));
    const ratings = this.#rated ? new Float32Array(this.#ratings.first(count) ?? []) : undefined;
    if (ratings && !scale) this.#checkRatings(ratings);
    const data = settle(
      {
        users: new Int32Array(this.#users.first(count) ?? []),
        items: new Int32Array(this.#items.first(count) ?? []),
        userIds: [...this.#userIndex.keys()],
        itemIds: [...this.#itemIndex.keys()],
        ...(ratings && { ratings }),
        ...(times && { times }),
        ...(weights && { weights: new Float32Array(weights) }),
        ...(kinds && { kinds: new Uint8Array(kinds), kindNames: [...this.#kindIndex.keys()] }),
        ...(items && { catalogue: describeObjects(items) }),
        ...(users && { userInfo: describeUsers(tableOfObjects(users, "user")) }),
      },
      this.#options,
    );
    if (this.#seen > 0 && data.users.length === 0) {
      const needs = this.#rated ? "a rating" : "a user and a weight above 0";
      throw new MatineeError("BAD_DATA", `Every row was left out: none has ${needs}.`);
    }
    if (data.catalogue?.size) countMatches("The items option", "item", data.catalogue, data.itemIds);
    if (data.userInfo?.size) countMatches("The users option", "user", data.userInfo, data.userIds);
    return data;
  }

  /** The first row shows what the fields are called, and whether there are ratings. */
  #start(row: Record<string, unknown>): Keys {
    const { feedback } = this.#options;
    const keys = keysOf(row);
    const countsAreRatings = feedback === "ratings" && !(keys.rating in row);
    this.#keys = countsAreRatings ? { ...keys, rating: keys.weight, weight: "" } : keys;
    this.#rated = feedback ? feedback === "ratings" : keys.rating in row;
    return this.#keys;
  }

  /** False if the row is not rated. */
  #addRating(given: unknown): boolean {
    if (typeof given !== "number" && given !== undefined && (isEmpty(given) || this.#missing.includes(given as string)))
      return false;
    const rating = this.#numberOf(given, "a finite rating");
    const stored = Math.fround(rating);
    if (this.#missing.includes(stored)) return false;
    const { scale } = this.#options;
    if (scale && (stored < Math.fround(scale[0]) || stored > Math.fround(scale[1])))
      this.#fail(`a rating from ${scale[0]} to ${scale[1]}`, given);
    if (this.#firstRows.size < 4096 && !this.#firstRows.has(stored)) this.#firstRows.set(stored, this.#seen - 1);
    this.#ratings.set(this.#kept, rating);
    return true;
  }

  #checkRatings(ratings: Float32Array): void {
    const odd = findOddRatings(ratings);
    if (!odd) return;
    const [low, high] = odd.scale;
    const found = ratings.find((rating) => rating < Math.fround(low) || rating > Math.fround(high)) as number;
    const place = this.#firstRows.has(found) ? `Row ${this.#firstRows.get(found)}` : "A row";
    throw new MatineeError(
      "BAD_DATA",
      `${place} needs a rating from ${low} to ${high}, but has ${asWritten(found)}. ${odd.advice}`,
    );
  }

  #idOf(id: unknown, what: string): string {
    if (typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER)
      this.#fail(`${what} as text or a BigInt, to keep its digits`, id);
    const isId = typeof id === "string" ? id !== "" : typeof id === "bigint" || Number.isFinite(id);
    return isId ? idText(id as Id) : this.#fail(what, id);
  }

  #numberOf(given: unknown, what: string): number {
    const value = numberOf(given);
    return isRating(value) ? value : this.#fail(what, given);
  }

  #fail(needs: string, found: unknown): never {
    throw new MatineeError("BAD_DATA", `Row ${this.#seen - 1} needs ${needs}, but has ${excerpt(found)}.`);
  }
}
