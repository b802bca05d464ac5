import { columnsFor, excerpt, MatineeError, type Role, rankOfName } from "@matinee/core";
import type { Column } from "./column.ts";
import { isWide, type Roles, type Sample, unclear, wideError } from "./sample.ts";

const INDEX = /^(unnamed\d+|index(level\d+)?|)$/;
/** Numbers that say nothing of how much someone liked an item. */
const NO_OPINION =
  /(id|no|number|code|key|price|cost|amount|total|revenue|position|rank|year|month|week|day|hour)$|^(age|session|order|invoice|basket)$/;
/** Repeats enough to show that a column describes the item, and not the row. */
const FIRM_EVIDENCE = 10;

/** The roles of a header's columns, beside those that the caller has `given`. */
export function rolesByName(sample: Sample, given: Roles, pairsOnly: boolean): { roles: Roles; assumed: boolean } {
  const roles: Roles = { ...given };
  const free = (): Column[] => sample.columns.filter((column) => !Object.values(roles).includes(column));
  const name = (...wanted: Role[]): void => {
    for (const role of wanted) roles[role] ??= choose(sample, role, free(), roles.item);
  };
  name("user", "item", "title");
  roles.item ??= roles.title;
  if (sample.feedback !== "events") name("rating");
  name("time", "genres", "year");
  if (!roles.rating && !pairsOnly) name("weight", "kind");

  const named = Object.values(roles).filter(Boolean).length;
  const spare = (): Column[] => free().filter((column) => !column.isNamed(INDEX) && column.content !== "empty");
  if (!roles.user || !roles.item) placeIds(sample, roles, spare());
  const { user, item, rating } = roles;
  if (!user || !item) return { roles, assumed: false };
  if (rating && !given.rating) checkIsOwnRating(sample, rating, item, spare());
  if (!rating) placeValues(sample, roles, spare());
  const assumed = Object.values(roles).filter(Boolean).length > named;
  // A shop's invoice lines describe their items.
  if (!roles.rating) roles.title ??= spare().find((column) => isTitle(column, item));
  if (roles.title) roles.genres ??= spare().find((column) => isCategory(column, item));
  return { roles, assumed };
}

/** The column for a role, among those whose names suit it. */
function choose(sample: Sample, role: Role, free: Column[], item: Column | undefined): Column | undefined {
  const rank = (column: Column): number => rankOfName(column.name, role);
  const header = free.map(({ name }) => name);
  const named = columnsFor(header, role).map((at) => free[at]);
  let fit = named.filter((column) => column.suits(role));
  if (role === "kind") return fit.find((column) => isKind(column, rank(column) === 0 ? undefined : item));
  // A sure name keeps its role, so that its bad values are reported.
  if (fit.length === 0) return named.find((column) => role === "user" || role === "item" || rank(column) <= 1);

  if (item && ["rating", "time", "weight"].includes(role)) {
    const varying = fit.filter((column) => column.within(item).changes > 0);
    if (varying.length > 0) fit = varying;
  }
  const [best] = fit;
  // A sure name outranks a less sure one, but "rating" may well be the item's average.
  const isRival = (other: Column): boolean =>
    role === "rating"
      ? rank(other) <= Math.max(1, rank(best)) && other.cells.some((cell, row) => cell !== best.cells[row])
      : ["user", "item", "weight"].includes(role) && rank(other) === rank(best) && !other.mirrors(best);
  const rivals = [best, ...fit.slice(1).filter(isRival)];
  if (rivals.length === 1) return best;
  const problem = `${rivals.map(({ label }) => label).join(" and ")} could each be the ${role}`;
  throw unclear(sample, problem, ...rivals.map(({ label }) => `${role}=${label}`));
}

/** A plain "type" may be the item's. */
function isKind(column: Column, item: Column | undefined): boolean {
  return column.content === "kinds" || (column.distinct <= 32 && (!item || column.within(item).changes > 0));
}

function isTitle(column: Column, item: Column): boolean {
  const { repeats, changes } = column.within(item);
  return column.isNamed(/^(item|product)?description$/) && changes <= repeats / 4;
}

function isCategory(column: Column, item: Column): boolean {
  return column.isNamed(/^(item|product)?category$/) && column.isFixedBy(item, 0);
}

/** Gives the ids that the header doesn't name to the columns left over, where there is just one way to do so. */
function placeIds(sample: Sample, roles: Roles, spare: Column[]): void {
  const [first, ...rest] = spare;
  const key = roles.user ?? roles.item;
  const isUnrated = !roles.rating && !roles.weight && !roles.kind && !roles.time;
  if (isUnrated && key && spare.length > 1 && isWide(key, spare)) throw wideError(sample);
  if (isUnrated && !key) {
    const [label] = sample.columns;
    if (rest.length > 0 && isWide(label, label === first ? rest : spare)) throw wideError(sample);
    const names = excerpt(sample.columns.map(({ name }) => name).join(", "));
    const message = `${sample.file}: no name in its header, ${names}, is one for a user, an item or a rating. It needs one row per rating or event. If it has that, say which column is which with the columns option, as in --columns user,item,rating.`;
    throw new MatineeError("BAD_DATA", message);
  }
  const missing = (["user", "item"] as const).filter((role) => !roles[role]);
  const candidates = spare.filter(
    ({ content, cells }) => content !== "kinds" && (content !== "times" || Number(cells[0]) > 0),
  );
  const lastIsRating = !roles.rating && !roles.weight && candidates.at(-1)?.content === "scale";
  if (candidates.length === missing.length || (lastIsRating && candidates.length === missing.length + 1)) {
    for (const [at, role] of missing.entries()) roles[role] = candidates[at];
  }
}

/** With no rating by name, the rows are events, unless a column left over could be one. */
function placeValues(sample: Sample, roles: Roles, spare: Column[]): void {
  const telling = spare.filter((column) => !column.isNamed(NO_OPINION));
  const times = spare.filter((column) => column.content === "times" && !column.isNamed(/(id|no|number|code|key)$/));
  if (times.length === 1) roles.time ??= times[0];
  roles.kind ??= telling.find(({ content }) => content === "kinds");
  if (sample.feedback === "events" || roles.weight || roles.kind) return;

  const isAttribute = (column: Column): boolean =>
    [roles.user, roles.item].some((key) => key && column.isFixedBy(key, FIRM_EVIDENCE)) && column.distinct > 1;
  const numbers = telling.filter((column) => column.suits("rating") && !isAttribute(column));
  if (numbers.length === 0) return;
  const [first] = numbers;
  const isOnlyChoice = numbers.length === 1 && spare.every((column) => column === first || column === roles.time);
  const isVouchedFor = numbers.length === 1 && (sample.feedback === "ratings" || sample.hasScale);
  if (!isVouchedFor && !(isOnlyChoice && first.content === "scale")) {
    const problem = `it has no rating column that is known by name, but ${numbers
      .slice(0, 4)
      .map(({ label }) => label)
      .join(" or ")} may hold ratings or weights`;
    throw unclear(
      sample,
      problem,
      `rating=${first.label}`,
      `weight=${first.label}, or ignore them with --feedback events`,
    );
  }
  roles.rating = first;
}

/** Stops where the only column named like a rating is the item's average, and another could be the user's own. */
function checkIsOwnRating(sample: Sample, rating: Column, item: Column, spare: Column[]): void {
  if (!rating.isFixedBy(item, 3) || rating.cells.every((cell) => Number.isInteger(2 * Number(cell)))) return;
  const own = spare.find(
    (column) => column.content === "scale" && !column.isNamed(NO_OPINION) && !column.isFixedBy(item),
  );
  if (!own) return;
  const problem = `${rating.label} is the same for everyone who rated an item, as an average is, while ${own.label} varies`;
  throw unclear(sample, problem, `rating=${own.label}`, `rating=${rating.label}`);
}
