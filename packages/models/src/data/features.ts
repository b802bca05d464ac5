import { type ItemInfo, intern, type UserInfo } from "@matinee/core";

type FeatureKind = "genre" | "year" | "tag";

/** The attributes of the users or of the items: row r has `members[starts[r]]` up to `members[starts[r + 1]]`. */
export interface FeatureMatrix {
  readonly starts: Int32Array;
  /** Positions in the vocabulary. */
  readonly members: Int32Array;
  /** Each feature's kind and value, such as `genre:Drama`, `year:1995` or `tag:brand:Acme`. */
  readonly vocabulary: readonly string[];
}

export function buildFeatures(
  ids: readonly string[],
  infos: ReadonlyMap<string, Partial<ItemInfo & UserInfo>> | undefined,
): FeatureMatrix {
  const numbers = new Map<string, number>();
  const starts = new Int32Array(ids.length + 1);
  const members: number[] = [];
  for (let row = 0; infos && row < ids.length; row++) {
    for (const name of attributesOf(infos.get(ids[row]) ?? {})) members.push(intern(numbers, name));
    starts[row + 1] = members.length;
  }
  return { starts, members: Int32Array.from(members), vocabulary: [...numbers.keys()] };
}

export function attributesOf({ genres = [], year, tags = [] }: Partial<ItemInfo & UserInfo>): string[] {
  return [
    ...genres.map((genre) => `genre:${genre}`),
    ...(year === undefined ? [] : [`year:${year}`]),
    ...tags.map((tag) => `tag:${tag}`),
  ];
}

/** Each feature's value, or undefined where it is of another kind. */
export function valuesOfKind({ vocabulary }: FeatureMatrix, kind: FeatureKind): (string | undefined)[] {
  return vocabulary.map((name) => (name.startsWith(`${kind}:`) ? name.slice(kind.length + 1) : undefined));
}

/** Gives a row's values of one kind. */
export function valuesBy(features: FeatureMatrix, kind: FeatureKind): (row: number) => string[] {
  const { starts, members } = features;
  const values = valuesOfKind(features, kind);
  return (row) => {
    const own: string[] = [];
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const value = values[members[at]];
      if (value !== undefined) own.push(value);
    }
    return own;
  };
}

/** Each row's year, or NaN. */
export function yearsOf(features: FeatureMatrix): Float64Array {
  const { starts, members } = features;
  const values = Float64Array.from(valuesOfKind(features, "year"), Number);
  const years = new Float64Array(starts.length - 1).fill(Number.NaN);
  for (let row = 0; row < years.length; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++)
      if (!Number.isNaN(values[members[at]])) years[row] = values[members[at]];
  }
  return years;
}
