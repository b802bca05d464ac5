import { type Attributes, idColumns, isMissing, recogniseByItem } from "@matinee/core";
import { fieldAt } from "../schema/values.ts";

const MAX_PREAMBLE_ROWS = 10;

/** The flags that end each row of MovieLens 100K's u.item. */
const FLAGGED_GENRES =
  "unknown Action Adventure Animation Children's Comedy Crime Documentary Drama Fantasy Film-Noir Horror Musical Mystery Romance Sci-Fi Thriller War Western".split(
    " ",
  );
const FIRST_FLAG = 5;

/** Finds the header and the ids in a table of items or users, and names the columns of one that has no header. */
export function attributesIn(table: string[][], role: "item" | "user"): Attributes {
  const headerAt = findHeader(table, role);
  if (headerAt >= 0) {
    const header = table[headerAt];
    const [key = header.findIndex(Boolean)] = idColumns(header, role);
    // A line with no separator is a note below the table.
    return { header, rows: table.slice(headerAt + 1).filter((row) => row.length > 1), key };
  }
  const [first = []] = table;
  if (role === "user") return { header: first.map((_, at) => `column${at + 1}`), rows: table, key: 0 };
  if (first.length === FIRST_FLAG + FLAGGED_GENRES.length) {
    return { header: ["id", "title", "genres"], rows: table.map(spellFlags), key: 0 };
  }
  return { header: nameByContent(table), rows: table, key: 0 };
}

function findHeader(table: string[][], role: "item" | "user"): number {
  const top = table.slice(0, MAX_PREAMBLE_ROWS);
  const roleCount = (row: string[]): number =>
    Object.values(recogniseByItem(row)).filter((at) => at !== undefined).length;
  const isWords = (row: string[]): boolean =>
    row.filter(Boolean).length > 1 && !row.some((field) => /^\d+$/.test(field));
  // An item may be called "Film", so its name alone marks a header only in the first column or as an id.
  const namesIds = (row: string[]): boolean => idColumns(row, role).some((at) => at === 0 || /id$/i.test(row[at]));
  return top.findIndex((row) => (isWords(row) && namesIds(row)) || (role === "item" && roleCount(row) >= 2));
}

/** Id, title and genres, with a column of years wherever it stands. */
function nameByContent(table: string[][]): string[] {
  const holdsYears = (at: number): boolean => {
    const cells = table.map((row) => fieldAt(row, at)).filter((cell) => !isMissing(cell));
    return (
      cells.length > 0 &&
      cells.filter((cell) => /^(18|19|20)\d\d(\.0|-\d\d-\d\d)?$/.test(cell)).length > 0.9 * cells.length
    );
  };
  const names = ["id", "title", "genres"];
  const year = [2, 3, 1].find(holdsYears);
  return year === undefined ? names : names.toSpliced(year, 0, "year");
}

function spellFlags(row: string[]): string[] {
  return [row[0], row[1], FLAGGED_GENRES.filter((_, at) => row[FIRST_FLAG + at] === "1").join("|")];
}
