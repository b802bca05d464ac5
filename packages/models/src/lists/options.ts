import { excerpt, type Id, type ItemInfo, MatineeError, secondsOf, type Time } from "@matinee/core";

export interface ListOptions {
  /** 10 by default. The list is shorter only when there are fewer candidates. */
  readonly count?: number;
  /** What becomes of items that the user has met: left out by default. */
  readonly seen?: "exclude" | "allow" | "only";
  /** Ids to leave out. */
  readonly exclude?: Id | Iterable<Id>;
  /** The only ids to choose from, such as what is in stock. */
  readonly among?: Id | Iterable<Id>;
  /** Keeps items that have any of these genres, in any letter case. */
  readonly genres?: string | readonly string[];
  /** Keeps items that have any of these tags or genres: `Acme`, or `brand:Acme` to name its column. */
  readonly tags?: string | readonly string[];
  /** Keeps items released in this span, ends included. */
  readonly years?: { readonly from?: number; readonly to?: number };
  /** Keeps items for which it is true. It is asked only about the best, until the list is full. */
  readonly filter?: (item: string, info: ItemInfo) => boolean;
  /** How much to hold back items that few have rated; 1 by default. At 0, lists follow the model alone. */
  readonly caution?: number;
  /** When the list is for. By default, the time of the latest training event. */
  readonly time?: Time;
}

export interface CheckedOptions
  extends Required<Pick<ListOptions, "count" | "seen" | "caution">>,
    Pick<ListOptions, "years" | "filter"> {
  readonly exclude: readonly Id[];
  readonly among?: readonly Id[];
  readonly genres: readonly string[];
  readonly tags: readonly string[];
  /** Unix seconds, or NaN. */
  readonly time: number;
}

const KEYS: readonly (keyof ListOptions)[] = [
  "count",
  "seen",
  "exclude",
  "among",
  "genres",
  "tags",
  "years",
  "filter",
  "caution",
  "time",
];

export function checkListOptions(options: ListOptions): CheckedOptions {
  checkKeys("A list", options, KEYS);
  const {
    count = 10,
    seen = "exclude",
    caution = 1,
    exclude = [],
    among,
    genres = [],
    tags = [],
    years,
    filter,
  } = options;
  if (!Number.isInteger(count) || count < 1) refuse("count", "a whole number from 1", count);
  if (!(typeof caution === "number" && caution >= 0 && caution < Infinity))
    refuse("caution", "a number from 0", caution);
  if (!["exclude", "allow", "only"].includes(seen)) refuse("seen", "exclude, allow or only", seen);
  if (filter !== undefined && typeof filter !== "function") refuse("filter", "a function", filter);
  if (years !== undefined) checkKeys("years", years, ["from", "to"]);
  return {
    count,
    seen,
    caution,
    years,
    filter,
    exclude: listOf("exclude", exclude),
    among: among === undefined ? undefined : listOf("among", among),
    genres: listOf("genres", genres).map(String),
    tags: listOf("tags", tags).map(String),
    time: secondsOf(options.time),
  };
}

/** A misspelt key would otherwise be ignored, and the answer be to another question. */
export function checkKeys(owner: string, given: object, keys: readonly string[]): void {
  if (typeof given !== "object" || given === null)
    throw new MatineeError("BAD_OPTION", `${owner} takes an object of ${keys.join(", ")}, not ${excerpt(given)}.`);
  for (const key in given) {
    if (keys.includes(key) || given[key as keyof object] === undefined) continue;
    throw new MatineeError("BAD_OPTION", `${owner} has no option ${excerpt(key)}. It takes ${keys.join(", ")}.`);
  }
}

/** Text is one value, though it could be iterated over. */
export function listOf(name: string, given: Id | Iterable<Id>): Id[] {
  const values = typeof given === "object" && given?.[Symbol.iterator] ? [...given] : [given as Id];
  for (const value of values) if (!isId(value)) refuse(name, "text, a number, or a list of them", value);
  return values;
}

export function isId(value: unknown): value is Id {
  return typeof value === "string" || typeof value === "number" || typeof value === "bigint";
}

function refuse(name: string, expected: string, found: unknown): never {
  throw new MatineeError("BAD_OPTION", `${name} must be ${expected}, not ${excerpt(found)}.`);
}
