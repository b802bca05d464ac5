export type Role = "user" | "item" | "rating" | "time" | "weight" | "kind" | "title" | "genres" | "year";

/** Each role's position in a row, from 0. */
export type Positions = Partial<Record<Role, number>>;

const USER = "customer|cust|reviewer|member|reader|rater|visitor|profile|client|buyer|shopper|viewer|listener|player";
const ITEM = "book|product|anime|film|song|track|game|joke|recipe|business|artist|article|video|album|content|venue";
const RATER = "user|my|your|own|customer|review|reviewer";
const EVENT = "event|invoice|order|purchase|transaction|rating|review|view|click|play|visit|interaction|checkin";

/** The usual names of each role's column, as `normalName` spells them, the surest first. */
const NAMES: Record<Role, readonly string[]> = {
  user: [
    "user(id)?",
    `uid|user(name|idx|key|no)|(${USER})(id|no|number|key)?`,
    "(account|person|student|subscriber|household)(id)?",
    "sessionid",
    "(user|customer)?email(address)?",
  ],
  item: [
    "(item|movie)id",
    `isbn|asin|iid|sku|stockcode|(${ITEM}|item)(id|code|no|number|key)`,
    `item|movie|${ITEM}|itemidx|parentasin`,
    "(lineitem|item|product)sku",
  ],
  rating: [
    "ratings?",
    `(${RATER}|book|movie|item|star)rating|score|stars|overall|(${RATER})(ratings|score|stars)|(rating|score)[xy]`,
    "rate|value",
  ],
  time: [
    "timestamp|time",
    "date|daterated|datetime|ts|unix(review)?time|(rated|created)at|rating(date|time(stamp)?)",
    `(${EVENT}|unix)(date|time|datetime|timestamp|ts)|timestamp(ms|utc)`,
    "(occurred|viewed|clicked|played|purchased|ordered|watched|listened)(at|on)",
  ],
  weight: [
    "weights?",
    "quantity|qty|counts?|cnt|plays|listens|clicks|views|visits|purchases|units|hours|minutes|frequency|confidence",
    `(${EVENT}|listen)counts?|(n|num|total|times)(plays|played|clicks|views|visits|purchases)|(hours|minutes)(played|watched)`,
    "(play|watch|dwell)time(forever)?|msplayed|(item|lineitem|order|product)(quantity|qty)|(quantity|qty|units)(ordered|sold)",
  ],
  kind: ["kind|(event|action|interaction|behaviou?r|activity)(type|kind|name)?", "type"],
  title: ["(movie|book|item|film|product)?title", `(movie|item|lineitem|${ITEM})name`],
  genres: ["genres?", "(movie|book|item|film)genres?|genre(names?|list)"],
  year: ["(release|movie|publication)year", "year(ofpublication|ofrelease|published|released)?"],
};

export const ROLES: readonly Role[] = Object.keys(NAMES) as Role[];

/** In lower case, without punctuation, and without the type that RecBole appends. */
export function normalName(name: string): string {
  return name
    .toLowerCase()
    .replace(/:(token|float)(_seq)?$/, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const COMPILED = new Map<string, RegExp>();

function compiled(pattern: string): RegExp {
  const whole = COMPILED.get(pattern) ?? new RegExp(`^(${pattern})$`);
  COMPILED.set(pattern, whole);
  return whole;
}

/** The columns that one of the patterns names, in the patterns' order. */
export function columnsNamed(header: readonly string[], ...patterns: string[]): number[] {
  const names = header.map(normalName);
  const matching = (whole: RegExp): number[] => names.flatMap((name, at) => (whole.test(name) ? [at] : []));
  return [...new Set(patterns.flatMap((pattern) => matching(compiled(pattern))))];
}

/** The columns whose names suit a role, the surest first. */
export function columnsFor(header: readonly string[], role: Role): number[] {
  return columnsNamed(header, ...NAMES[role]);
}

/** How well a name suits a role: 0 for its surest names, and more for the less sure. */
export function rankOfName(name: string, role: Role): number {
  return NAMES[role].findIndex((pattern) => columnsNamed([name], pattern).length > 0);
}

/** The roles that a header's names give away. */
export function recognise(header: readonly string[]): Positions {
  return Object.fromEntries(
    ROLES.flatMap((role) =>
      columnsFor(header, role)
        .slice(0, 1)
        .map((at) => [role, at]),
    ),
  );
}

/** For a table with a row for each item, where a plain "id" or "name" can only be the item's. */
export function recogniseByItem(header: readonly string[]): Positions & { imdb?: number } {
  const [[item], [title], [imdb]] = ["id", "name", "const|imdb(id)?"].map((name) => columnsNamed(header, name));
  return { item, title, imdb, ...recognise(header) };
}

/** The columns that could hold the ids in a table of items or of users, the surest first. */
export function idColumns(header: readonly string[], role: "item" | "user"): number[] {
  const [surest, ...others] = NAMES[role];
  // Beside a plain "id", an "artist" or an "isbn" is only an attribute.
  return columnsNamed(header, surest, "id", ...others);
}
