import { excerpt, MatineeError, missingCodes, type Positions, type ValueOptions } from "@matinee/core";
import { rolesByName } from "./by-name.ts";
import { rolesByPosition } from "./by-position.ts";
import { type ColumnChoice, chosenPositions, isComplete } from "./choice.ts";
import { Column } from "./column.ts";
import { type Roles, type Sample, unclear } from "./sample.ts";
import { findTimeFormat, type TimeFormat } from "./times.ts";
import { hasDecimalComma } from "./values.ts";

/** What a table's columns mean, in text or in Parquet. */
export interface Layout {
  readonly header?: readonly string[];
  readonly positions: Positions & Record<"user" | "item", number>;
  /** Whether a role rests on a column's place or values, with no name or option to confirm it. */
  readonly assumed: boolean;
  readonly decimalComma: boolean;
  readonly timeFormat: TimeFormat;
  readonly scale?: readonly [number, number];
  /** Ratings that mean "not rated". */
  readonly missing: readonly (number | string)[];
  /** Whether a row with no user is left out, as in a log of events, rather than refused. */
  readonly skipsGuests: boolean;
}

export interface LayoutRequest extends ValueOptions {
  readonly choice: ColumnChoice;
  /** For a file of pairs, of which only the users, items and times matter. */
  readonly pairsOnly?: boolean;
}

/** The names that R, Spark, DuckDB and Polars make up for columns that have none. */
const PLACEHOLDER = /^((v|x|c|col|column|field)?\d+|)$/;

/**
 * The one place that decides what each column is, from the header, if there is one, and the first rows. Names and places
 * propose roles, values must bear them out, and where two readings remain it stops and names them.
 */
export function findLayout(
  file: string,
  header: string[] | undefined,
  rows: string[][],
  request: LayoutRequest,
): Layout {
  const { choice, scale, pairsOnly = false, feedback } = request;
  const chosen = Object.entries(chosenPositions(file, choice, header));
  const width = Math.max(header?.length ?? usualWidth(rows), 2, ...chosen.map(([, at]) => at + 1));
  const columns = Array.from({ length: width }, (_, at) => new Column(at, header?.[at] ?? "", rows));
  const sample: Sample = { file, columns, feedback: pairsOnly ? "events" : feedback, hasScale: scale !== undefined };
  const given: Roles = Object.fromEntries(chosen.map(([role, at]) => [role, columns[at]]));

  const isUnnamed = choice.size === 0 && columns.every((column) => column.isNamed(PLACEHOLDER));
  const found = isComplete(choice)
    ? { roles: given, assumed: false }
    : isUnnamed
      ? { roles: rolesByPosition(sample), assumed: true }
      : rolesByName(sample, given, pairsOnly);
  const roles = forFeedback(sample, found.roles);
  const { user, item, time, rating, weight } = roles;
  if (!user || !item) {
    const start = excerpt((header ?? rows[0]).join(", "));
    const message = `${file} has no ${user ? "item" : "user"} column that is known by name or position: it starts with ${start}. Say which is which with --columns (the columns option).`;
    throw new MatineeError(choice.size > 0 ? "BAD_OPTION" : "BAD_DATA", message);
  }
  if (rating?.content === "times" && !scale) {
    throw unclear(sample, `${rating.label} holds times, not ratings`, "user,item,time");
  }

  const used = Object.entries(pairsOnly ? { user, item, time } : roles);
  return {
    header,
    positions: Object.fromEntries(
      used.flatMap(([role, column]) => (column ? [[role, column.at]] : [])),
    ) as Layout["positions"],
    assumed: found.assumed,
    decimalComma: [rating, weight].some((column) => column?.cells.some(hasDecimalComma)),
    timeFormat: findTimeFormat([...(time?.cells ?? [])], time?.name),
    scale,
    missing: missingCodes(request),
    skipsGuests: !rating && !pairsOnly,
  };
}

/** Applies the feedback option: `events` ignores ratings, and `ratings` takes weights for them if it must. */
function forFeedback({ file, feedback }: Sample, roles: Roles): Roles {
  const { rating, weight, ...others } = roles;
  if (feedback === "events") return { ...roles, rating: undefined };
  if (feedback === undefined || rating) return roles;
  if (weight) return { ...others, rating: weight };
  throw new MatineeError("BAD_DATA", `${file} has no rating column. Name it with --columns (the columns option).`);
}

export function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}
