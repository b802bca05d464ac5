import type { Dataset } from "../dataset.ts";
import { MatineeError } from "../errors.ts";
import { excerpt } from "../excerpt.ts";
import { countKeys, type Totals } from "../groups.ts";
import { selectRows, VALUE_COLUMNS } from "../subset.ts";
import { sum } from "../tally.ts";

const TYPES = {
  users: "Int32Array",
  items: "Int32Array",
  ratings: "Float32Array",
  times: "Float64Array",
  weights: "Float32Array",
  kinds: "Uint8Array",
} as const;

/**
 * Refuses a dataset that breaks its own rules, as one made by hand may. Returns it without ids that no row uses.
 * `totals` gives the rows and the sum of the ratings for each id. A caller who needs them anyway spares three passes.
 */
export function checkDataset<Data extends Dataset>(data: Data, totals?: () => Record<"user" | "item", Totals>): Data {
  const { users, items, ratings, times, weights, kinds, kindNames = [] } = data;
  for (const name of ["users", "items", ...VALUE_COLUMNS.filter((name) => data[name] !== undefined)] as const) {
    if (data[name]?.[Symbol.toStringTag] !== TYPES[name]) fail(`${name} must be of the type ${TYPES[name]}`);
    if (data[name].length !== users.length)
      fail(`${name} has ${data[name].length} rows, but users has ${users.length}`);
  }
  checkIds("user", data.userIds);
  checkIds("item", data.itemIds);
  const { user, item } = totals?.() ?? {};
  if (ratings && !(user && Number.isFinite(sum(user.sums))))
    checkRange("ratings", ratings, -Infinity, Infinity, "finite");
  if (weights) checkRange("weights", weights, 0, Infinity, "finite and above 0");
  for (let row = 0; times && row < times.length; row++)
    if (Math.abs(times[row]) === Infinity) fail("times must be finite, or NaN for none");
  if (kinds?.some((kind) => kind >= kindNames.length)) fail("kinds must index kindNames");
  const allUsed = [
    usesAllIds("user", users, data.userIds, user?.counts),
    usesAllIds("item", items, data.itemIds, item?.counts),
  ].every(Boolean);
  return allUsed ? data : selectRows(data, new Uint8Array(users.length), 0);
}

function checkRange(name: string, values: Float32Array, above: number, below: number, rule: string): void {
  for (let row = 0; row < values.length; row++) {
    if (!(values[row] > above && values[row] < below))
      fail(`${name} must be ${rule}, but row ${row} has ${values[row]}`);
  }
}

function checkIds(role: string, ids: readonly string[]): void {
  if (!Array.isArray(ids) || ids.some((id) => typeof id !== "string" || id === "")) fail(`${role}Ids must list texts`);
  const seen = new Set<string>();
  for (const id of ids) if (seen.size === seen.add(id).size) fail(`${role}Ids lists ${excerpt(id)} twice`);
}

function usesAllIds(role: string, column: Int32Array, ids: readonly string[], counted?: Int32Array): boolean {
  // An index out of range is counted nowhere.
  const counts = counted ?? countKeys(column, ids.length);
  if (sum(counts) < column.length) {
    const row = column.findIndex((index) => index >>> 0 >= ids.length);
    fail(`row ${row} has the ${role} index ${column[row]}, but there are ${ids.length} ${role}Ids`);
  }
  return !counts.includes(0);
}

function fail(problem: string): never {
  throw new MatineeError("BAD_DATA", `This is not a valid Dataset: ${problem}.`);
}
