import { MatineeError } from "../errors.ts";
import { excerpt } from "../excerpt.ts";
import type { Attributes, Cell } from "./attributes.ts";
import { columnsNamed, idColumns } from "./names.ts";

/** The `items` or `users` option as a table, so that it is read by the same rules as a file. */
export function tableOfObjects(objects: Iterable<object>, role: "item" | "user"): Attributes {
  const fail = (problem: string): never => {
    throw new MatineeError("BAD_OPTION", `The ${role}s option ${problem}.`);
  };
  if (typeof objects !== "object" || !objects?.[Symbol.iterator]) fail(`must list objects, not be ${excerpt(objects)}`);
  const list = [...objects] as Record<string, unknown>[];
  const header = [...new Set(list.flatMap((object) => Object.keys(object ?? {})))];
  const rows = list.map((object) => header.map((name) => cellOf(object?.[name])));
  const [key] = [...columnsNamed(header, role), ...idColumns(header, role)];
  const nameless = rows.findIndex((row) => !row[key]);
  if (nameless >= 0) fail(`has no id for entry ${nameless}. Give each a field "id"`);
  return { header, rows, key };
}

function cellOf(value: unknown): Cell {
  return Array.isArray(value) || value instanceof Set ? Array.from(value, textOf) : textOf(value);
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  return ["string", "number", "bigint", "boolean"].includes(typeof value) ? String(value) : "";
}
