import type { ItemInfo, UserInfo } from "../dataset.ts";
import { MatineeError } from "../errors.ts";
import { excerpt } from "../excerpt.ts";
import { idText } from "../ids.ts";
import { columnsFor, columnsNamed } from "./names.ts";
import { isMissing, parseImdbId } from "./values.ts";

/** Text, or a list that its source has already split. */
export type Cell = string | readonly string[];

/** A table with a row for each item or user. */
export interface Attributes {
  readonly header: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** The column of ids. */
  readonly key: number;
}

/** The last year in brackets, which may open a range: "(1995)", "(2007-2013)". */
const YEAR_IN_TITLE = /^.*\(((?:18|19|20)\d\d)(?:[-–]\d* ?)?\)/s;
const YEAR_IN_FIELD = /(?<!\d)([12]\d{3})(?!\d)/;
const NO_GENRE = ["(no genres listed)", "unknown"];
const LINK = /^([a-z][a-z0-9+.-]*:\/\/|www\.)|\.(jpe?g|png|gif|webp)$/i;
const FREE_TEXT = "(item|product|short|long)?(description|desc)|summary|overview|plot|synopsis|tagline|bio|about|text";
const MAX_TAG_LENGTH = 60;
const MAX_TAG_WORDS = 7;
/** A list as Python or JSON writes it, and the quoted text within; of objects, only the names. */
const BRACKETED = /^\[.*\]$/s;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const NAMED = /["']name["']: *(?:"([^"]*)"|'([^']*)')/g;

/** What a table says about each item. Columns other than title, year and genres become tags. */
export function describeItems(table: Attributes): Map<string, ItemInfo> {
  const { header, rows, key } = table;
  const title = titleColumn(table);
  const [year] = [
    ...columnsFor(header, "year"),
    ...columnsNamed(header, "released|published|(release|publication)date"),
  ];
  const [genres] = [...columnsFor(header, "genres"), ...columnsNamed(header, "class|listedin")];
  const [imdb] = columnsNamed(header, "const|imdb(id)?");
  // Categories stand in for genres, and remain tags.
  const genresOf = listReader(table, genres ?? columnsNamed(header, "category|categories")[0], "|;,");
  const tagsOf = tagReader(table, [key, title, year, genres, imdb]);
  const items = new Map<string, ItemInfo>();
  for (const row of rows) {
    const name = textAt(row, title);
    const released = (YEAR_IN_FIELD.exec(textAt(row, year)) ?? YEAR_IN_TITLE.exec(name))?.[1];
    const imdbId = parseImdbId(textAt(row, imdb));
    const tags = tagsOf(row);
    items.set(idText(textAt(row, key)), {
      ...(name !== "" && name !== "NA" && { title: name }),
      ...(released && { year: Number(released) }),
      genres: genresOf(row).filter((genre) => !NO_GENRE.includes(genre)),
      ...(tags.length > 0 && { tags }),
      ...(imdbId && { imdbId }),
    });
  }
  items.delete("");
  return items;
}

export function describeUsers(table: Attributes): Map<string, UserInfo> {
  const tagsOf = tagReader(table, [table.key]);
  return new Map(table.rows.map((row) => [idText(textAt(row, table.key)), { tags: tagsOf(row) }]));
}

/** How many of the ids in use a table describes. None at all means that it is the wrong table, which is an error. */
export function countMatches(
  name: string,
  role: "item" | "user",
  info: ReadonlyMap<string, unknown>,
  ids: readonly string[],
): number {
  const matches = ids.filter((id) => info.has(id)).length;
  if (matches > 0 || ids.length === 0) return matches;
  const [listed = ""] = info.keys();
  const examples = `its ids look like ${excerpt(listed)}, and theirs like ${excerpt(ids[0])}`;
  throw new MatineeError("BAD_DATA", `${name} matches none of the ${role}s in the data: ${examples}.`);
}

/** A shop's short descriptions serve where there are no titles. */
function titleColumn({ header, rows }: Attributes): number | undefined {
  const areShort = (at: number): boolean => rows.every((row) => textAt(row, at).length <= MAX_TAG_LENGTH);
  const descriptions = columnsNamed(header, "(item|product)?description").filter(areShort);
  return [...columnsFor(header, "title"), ...columnsNamed(header, "name"), ...descriptions][0];
}

function textAt(row: readonly Cell[], at: number | undefined): string {
  return at === undefined ? "" : String(row[at] ?? "");
}

/** Splits a column's lists on the first of `marks` that the column uses. */
function listReader(
  { header, rows }: Attributes,
  at: number | undefined,
  marks: string,
): (row: readonly Cell[]) => string[] {
  if (at === undefined) return () => [];
  const isUsed = (mark: string): boolean => rows.some((row) => typeof row[at] === "string" && row[at].includes(mark));
  const mark = [...marks, ...(header[at].endsWith(":token_seq") ? " " : "")].find(isUsed) ?? "|";
  return (row) => {
    const cell = row[at] ?? "";
    const entries = typeof cell === "string" ? splitList(cell, mark) : cell;
    return entries.map((entry) => entry.trim().normalize()).filter((entry) => !isMissing(entry));
  };
}

function splitList(text: string, mark: string): string[] {
  if (!BRACKETED.test(text)) return text.split(mark);
  const quoted = [...text.matchAll(text.includes("{") ? NAMED : QUOTED)].map((match) => match[1] ?? match[2]);
  return quoted.length > 0 ? quoted : text.slice(1, -1).split(",");
}

function tagReader(table: Attributes, taken: (number | undefined)[]): (row: readonly Cell[]) => string[] {
  const { header, rows } = table;
  const plain = columnsNamed(header, "tags?|keywords?|labels");
  const skipped = [...taken, ...columnsNamed(header, FREE_TEXT, "|unnamed\\d+|index")];
  const readers = header.flatMap((name, at) => {
    if (skipped.includes(at)) return [];
    const entriesOf = listReader(table, at, plain.includes(at) ? "|;," : "|");
    const sample = rows.slice(0, 1000).flatMap(entriesOf);
    if (2 * sample.filter(isTag).length < sample.length) return [];
    const prefix = plain.includes(at) ? "" : `${name.replace(/:(token|float)(_seq)?$/, "")}:`;
    return (row: readonly Cell[]): string[] => entriesOf(row).flatMap((entry) => (isTag(entry) ? prefix + entry : []));
  });
  return (row) => (readers.length === 0 ? [] : [...new Set(readers.flatMap((read) => read(row)))]);
}

/** False of free text and links. */
function isTag(text: string): boolean {
  return text.length <= MAX_TAG_LENGTH && text.split(" ").length <= MAX_TAG_WORDS && !LINK.test(text);
}
