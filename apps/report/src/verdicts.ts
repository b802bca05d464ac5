import type { Bounds, Difference } from "@matinee/eval";
import { type Contest, differenceOf, type Entry, hasWidth, isNegligible, standingOf } from "./contest.ts";
import { code } from "./markdown.ts";
import { list, listGain, listScore, score } from "./wording.ts";

export function span(interval: Bounds | undefined, format: (value: number) => string = score): string {
  return interval ? `${format(interval.low)} to ${format(interval.high)}` : "";
}

/** A difference in a list metric, with its interval. */
export function listChange(difference: Difference | undefined): string {
  return difference ? `${listGain(difference.change)} (${span(difference, listScore)})` : "";
}

/** Who leads, in one sentence that claims no more than the differences bear out. `setting` is such as "validation". */
export function headline(contest: Contest, setting: string): string {
  const { measure, entries } = contest;
  const [best, ...others] = entries;
  const [name, value] = [`${setting} ${measure.name}`, measure.format(best.value)];
  if (others.length === 0) return `The model ${code(best.name)} has a ${name} of ${value}.`;
  const standings = others.map((other) => standingOf(contest, other, best));
  const quoted = (entry: Entry): string => `${code(entry.name)} (${measure.format(entry.value)})`;
  const equal = entries.filter((entry) => measure.format(entry.value) === value);
  const tied = [best, ...others.filter((other, at) => standings[at] === "tie" || equal.includes(other))];
  if (tied.length > equal.length) return `The ${measure.best} ${name} is a tie between ${list(tied.map(quoted))}.`;
  if (equal.length > 1)
    return `The ${measure.best} ${name} is a tie at ${value}, shared by ${list(equal.map(({ name }) => code(name)))}.`;
  const close = others.filter((_, at) => standings[at] === "marginal");
  if (close.length > 0) return `In ${name}, ${quoted(best)} has a marginal lead over ${list(close.map(quoted))}.`;
  const title = standings.includes("untested")
    ? `model with the ${measure.best} score`
    : `${others.length === 1 ? "better" : "best"} of ${entries.length} models`;
  return `The ${title} is ${code(best.name)}, with a ${name} of ${value}.`;
}

/** The step from second place to first, and what to make of it. */
export function runnerUp(contest: Contest): string | undefined {
  const { measure, entries } = contest;
  const [best, next] = entries;
  if (!next) return undefined;
  const gap = Number(measure.format(best.value)) - Number(measure.format(next.value));
  const verdict = verdictOn(contest, next.name, best.name);
  if (!verdict)
    return gap === 0 ? undefined : "Too few users were scored to tell whether the order is more than chance.";
  return `The gap in ${measure.name} between ${code(best.name)} and the next model, ${code(next.name)}, is ${measure.format(Math.abs(gap))}. ${verdict}`;
}

/** Says whether a change is more than the luck of which users were drawn. Nothing, where it has no interval. */
export function verdictOn(contest: Contest, from: string, to: string): string | undefined {
  const { measure, entries } = contest;
  const difference = differenceOf(contest, from, to);
  const [before, after] = [from, to].map((name) => entries.find((entry) => entry.name === name));
  if (!hasWidth(difference) || !before || !after) return undefined;
  // The sentence before gives the change by its size, so the interval is of that size too.
  const size = after.value < before.value ? { low: -difference.high, high: -difference.low } : difference;
  const bounds = `its 95% interval, ${span(size, measure.format)},`;
  const standing = standingOf(contest, before, after);
  if (standing === "tie") return `The difference could be chance: ${bounds} includes zero.`;
  const change = difference.high < 0 === (measure.best === "lowest") ? "gain" : "loss";
  if (standing === "real") return `The ${change} is real: ${bounds} excludes zero.`;
  return isNegligible(measure, before.value, after.value)
    ? `The ${change} is marginal: ${bounds} excludes zero, but it is under ${100 * measure.negligible}% of the score.`
    : `The ${change} is marginal: ${bounds} only just excludes zero.`;
}
