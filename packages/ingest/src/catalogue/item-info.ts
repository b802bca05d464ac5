import type { ItemInfo } from "@matinee/core";
import type { Positions } from "../schema/columns.ts";
import { fieldAt } from "../schema/values.ts";

/** The last year in brackets, which may open a range: "(1995)", "(2007-2013)". */
const YEAR_IN_TITLE = /^.*\(((?:18|19|20)\d\d)(?:[-–]\d* ?)?\)/s;
const YEAR_FIELD = /^[12]\d{3}(\.0)?$/;
const NO_GENRE = ["", "(no genres listed)", "unknown", "NA"];

/** What one row says about its item. */
export function describeItem(record: string[], positions: Positions): ItemInfo {
  const field = (at?: number): string => fieldAt(record, at);
  const title = field(positions.title);
  const year = YEAR_FIELD.test(field(positions.year)) ? field(positions.year) : YEAR_IN_TITLE.exec(title)?.[1];
  const genres = field(positions.genres)
    .split("|")
    .map((genre) => genre.trim());
  return {
    ...(title !== "" && title !== "NA" && { title }),
    ...(year && { year: Number(year) }),
    genres: genres.filter((genre) => !NO_GENRE.includes(genre)),
  };
}

export function describesItems({ title, genres }: Positions): boolean {
  return title !== undefined || genres !== undefined;
}
