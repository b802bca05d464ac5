import type { Role } from "@matinee/core";
import type { Scan } from "./schema/assembler.ts";
import type { Source } from "./sources/source.ts";

/** How a file is written, and what its columns are. */
export interface Form {
  readonly file: string;
  readonly format: "text" | "parquet" | "xlsx" | "jsonl";
  /** Of text, like the separator. */
  readonly encoding?: string;
  readonly separator?: string;
  readonly header: boolean;
  /** Each role's name in the header, or its position counted from 1. */
  readonly columns: Partial<Record<Role, string | number>>;
  /** True where a role rests on a column's place or values, with no name or option to confirm it. */
  readonly assumed?: true;
}

/** How a file was understood. */
export interface Reading extends Form {
  /** Rows left out: those with no rating, and the two kinds of event below. */
  readonly dropped: number;
  /** Events with no user. */
  readonly guests?: number;
  /** Events with a weight of 0 or less, such as returns. */
  readonly weightless?: number;
  /** Rows outside the core that `minCount` asked for. They are not among the `dropped`. */
  readonly belowMinCount?: number;
  /** Ratings that a later one of the same item by the same user supersedes. They stay in the dataset. */
  readonly merged: number;
  /** `matched` counts the items in use that the catalogue covers. */
  readonly catalogue?: { readonly file: string; readonly matched: number };
  readonly users?: { readonly file: string; readonly matched: number };
}

export function formOf({ name, format }: Source, { layout, text }: Scan): Form {
  const { header, positions, assumed } = layout;
  return {
    file: name,
    format: format ?? (text ? "text" : "parquet"),
    ...(!format && text),
    header: header !== undefined,
    columns: Object.fromEntries(Object.entries(positions).map(([role, at]) => [role, header?.[at] || at + 1])),
    ...(assumed && { assumed }),
  };
}
