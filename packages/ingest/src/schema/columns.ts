import { excerpt, MatineeError } from "@matinee/core";

export type Role = "user" | "item" | "rating" | "time" | "title" | "genres" | "year";

/** Each role's position in a row, from 0. */
export type Positions = Partial<Record<Role, number>>;

/** Header names in lower case and without punctuation, the surest first. */
const NAMES: Record<Role, RegExp[]> = {
  user: [/^user(id)?$/, /^(uid|user(name|idx|key)|(customer|cust|reviewer|member|reader|rater|visitor|profile)(id)?)$/],
  item: [
    /^(item|movie)id$/,
    /^(isbn|asin|iid|(book|product|anime|film|song|track|game|joke|recipe|business|artist)id)$/,
    /^(item|movie|book|product|anime|film|song|track|game|joke|recipe|business|artist|itemidx|parentasin)$/,
  ],
  rating: [
    /^ratings?$/,
    /^((book|movie|item|user|star|my|your)rating|score|stars|overall|rate|value)$/,
    /^(user|my|your)ratings$/,
  ],
  time: [
    /^(timestamp|time)$/,
    /^(date|daterated|datetime|ts|unixtime|unixreviewtime|(rated|created)at|rating(date|time(stamp)?))$/,
  ],
  title: [/^(movie|book|item|film)?title$/, /^(movie|book|item|film|product)name$/],
  genres: [/^genres?$/],
  year: [/^(release|movie|publication)year$/, /^year(ofpublication)?$/],
};

const ROLES = Object.keys(NAMES) as Role[];

export function normalName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The roles that a header's names give away. */
export function recognise(header: string[]): Positions {
  const names = header.map(normalName);
  const positions: Positions = {};
  for (const role of ROLES) {
    const found = NAMES[role].map((pattern) => names.findIndex((name) => pattern.test(name))).find((at) => at >= 0);
    if (found !== undefined) positions[role] = found;
  }
  return positions;
}

/** For a table with a row for each item, where a plain "id" or "name" can only be the item's. */
export function recogniseByItem(header: string[]): Positions & { imdb?: number } {
  const named = (pattern: RegExp): number | undefined => {
    const at = header.findIndex((name) => pattern.test(normalName(name)));
    return at < 0 ? undefined : at;
  };
  return { item: named(/^id$/), title: named(/^name$/), imdb: named(/^(const|imdb(id)?)$/), ...recognise(header) };
}

/** The `columns` option: for each role, a position or a header name. */
export type ColumnChoice = ReadonlyMap<Role, number | string>;

export function parseColumnChoice(entries: readonly string[]): ColumnChoice {
  const choice = new Map<Role, number | string>();
  entries.forEach((entry, position) => {
    const [label, ...name] = entry.split("=");
    if (label.trim() === "-") return;
    const role = ROLES.find((known) => known === label.trim());
    if (!role) {
      throw new MatineeError("BAD_OPTION", `${excerpt(label)} is not a column role. Use ${ROLES.join(", ")} or "-".`);
    }
    if (choice.has(role)) throw new MatineeError("BAD_OPTION", `The ${role} column is given twice.`);
    choice.set(role, name.length > 0 ? name.join("=").trim() : position);
  });
  return choice;
}

export function findName(header: string[], name: string): number {
  return header.findIndex((field) => field.toLowerCase() === name.toLowerCase());
}

/** A list of positions is the whole story, while names only amend what the header says. */
export function applyChoice(file: string, choice: ColumnChoice, header: string[] = []): Positions {
  const chosen: Positions = {};
  for (const [role, column] of choice) {
    chosen[role] = typeof column === "number" ? column : findName(header, column);
    if (chosen[role] < 0) throw new MatineeError("BAD_OPTION", `${file} has no column named ${excerpt(`${column}`)}.`);
  }
  if ([...choice.values()].every((column) => typeof column === "number")) return chosen;
  const taken = Object.values(chosen);
  return { ...recognise(header.map((name, at) => (taken.includes(at) ? "" : name))), ...chosen };
}

/** Gives the roles that the header doesn't name to the columns left over, where there is just one way to do so. */
export function inferFromHeader(header: string[], required: Role[]): Positions {
  const positions = recognise(header);
  if (positions.item === undefined && positions.title !== undefined) positions.item = positions.title;
  const taken = Object.values(positions);
  const isIndex = (name: string): boolean => /^(unnamed\d+|index(level\d+)?|)$/.test(normalName(name));
  const spare = header.flatMap((name, at) => (taken.includes(at) || isIndex(name) ? [] : [at]));
  const missing = required.filter((role) => positions[role] === undefined);
  if (taken.length === 0 && spare.length === 4) missing.splice(2, 1, "rating", "time");
  if (missing.length === spare.length) for (const [at, role] of missing.entries()) positions[role] = spare[at];
  return positions;
}
