// What tune searches.

import { excerpt, MatineeError } from "@matinee/core";
import type { SearchSpace } from "@matinee/eval";
import { describeRange, listModels, type OptionSpecs } from "@matinee/models";
import { numberIn } from "../flags/common.ts";
import type { NamedSpec } from "../specs.ts";

type Range = SearchSpace[string];

/** The ranges given, or else those that the model declares, less the options that the spec fixes. */
export function spaceOf(base: NamedSpec, given: readonly string[] = []): SearchSpace {
  const fixed = base.own?.settings ?? base.spec;
  const options = listModels().find(({ name }) => name === base.spec.model)?.options;
  if (given.length === 0) {
    const declared = options ? declaredIn(options) : Object.entries(base.own?.module.space ?? {});
    return Object.fromEntries(declared.filter(([key]) => !Object.hasOwn(fixed, key)));
  }
  const space = new Map<string, Range>();
  for (const [key, range] of given.map(parseRange)) {
    if (space.has(key) || Object.hasOwn(fixed, key))
      throw new MatineeError("BAD_OPTION", `${excerpt(key)} is given twice. Give it one range, or fix it in the spec.`);
    space.set(key, options ? fittedTo(options, key, range, base.spec.model) : range);
  }
  return Object.fromEntries(space);
}

function declaredIn(options: OptionSpecs): [string, Range][] {
  return Object.entries(options).flatMap(([key, option]): [string, Range][] =>
    "search" in option && option.search
      ? [[key, { low: option.search[0], high: option.search[1], integer: option.type === "integer" }]]
      : [],
  );
}

function parseRange(text: string): [string, Range] {
  const [, key, from, to, integer] = /^(\w+)=(.+?)\.\.(.+?)(:integer)?$/.exec(text) ?? [];
  const [low, high] = [numberIn(from), numberIn(to)];
  if (low <= high) return [key, { low, high, integer: integer !== undefined }];
  throw new MatineeError("BAD_OPTION", `Write a range as key=low..high, such as lambda=1..20, not ${excerpt(text)}.`);
}

function fittedTo(options: OptionSpecs, key: string, range: Range, model: string): Range {
  const option = options[key];
  if (!Object.hasOwn(options, key) || !("min" in option)) {
    const numeric = Object.keys(options).filter((name) => "min" in options[name]);
    throw new MatineeError(
      "BAD_OPTION",
      `${model} has no number ${excerpt(key)} to tune. It has ${numeric.join(", ") || "none"}.`,
    );
  }
  if (range.low < option.min || range.high > option.max)
    throw new MatineeError("BAD_OPTION", `${model}: each end of the range of ${key} must be ${describeRange(option)}.`);
  return { ...range, integer: range.integer || option.type === "integer" };
}
