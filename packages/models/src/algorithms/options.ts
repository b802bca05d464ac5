import { excerpt, MatineeError } from "@matinee/core";

export type OptionValue = number | string | boolean;
export type OptionValues = Readonly<Record<string, OptionValue>>;

/** Without a `default`, the model chooses the value from the data. */
export type OptionSpec = { readonly help: string } & (
  | {
      readonly type: "integer" | "number";
      readonly default?: number;
      readonly min: number;
      readonly max: number;
      /** The range that tuning searches, on a log scale. */
      readonly search?: readonly [number, number];
    }
  | { readonly type: "choice"; readonly default?: string; readonly choices: readonly string[] }
  | { readonly type: "boolean"; readonly default?: boolean }
  | {
      readonly type: "text";
      readonly default?: string;
      /** Throws if the text is wrong. */
      check(text: string): unknown;
    }
);

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;

/** What an option accepts, in words. */
export function describeRange(spec: OptionSpec): string {
  switch (spec.type) {
    case "choice":
      return `one of ${spec.choices.join(", ")}`;
    case "boolean":
      return "true or false";
    case "text":
      return "text";
    default:
      return `a ${spec.type === "integer" ? "whole " : ""}number from ${spec.min} to ${spec.max}`;
  }
}

/** The given options, checked against a model's declaration, over its declared defaults. */
export function resolveOptions(model: string, specs: OptionSpecs, given: object): OptionValues {
  const resolved: Record<string, OptionValue> = {};
  for (const [key, spec] of Object.entries(specs)) if (spec.default !== undefined) resolved[key] = spec.default;
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(specs, key)) {
      const known = Object.keys(specs).join(", ");
      throw new MatineeError("BAD_OPTION", `${model} has no option ${excerpt(key)}. It takes ${known || "none"}.`);
    }
    if (!accepts(specs[key], value)) {
      throw new MatineeError(
        "BAD_OPTION",
        `${model}: ${key} must be ${describeRange(specs[key])}, not ${excerpt(value)}.`,
      );
    }
    resolved[key] = value;
  }
  return resolved;
}

function accepts(spec: OptionSpec, value: unknown): boolean {
  switch (spec.type) {
    case "choice":
      return spec.choices.includes(value as string);
    case "boolean":
      return typeof value === "boolean";
    case "text":
      return typeof value === "string" && spec.check(value) !== undefined;
    default:
      if (typeof value !== "number" || (spec.type === "integer" && !Number.isInteger(value))) return false;
      return value >= spec.min && value <= spec.max;
  }
}
