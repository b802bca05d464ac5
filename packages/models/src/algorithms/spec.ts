import { excerpt, MatineeError } from "@matinee/core";
import type { Algorithm, Trainable } from "./algorithm.ts";
import { type OptionValue, resolveOptions } from "./options.ts";

/** Finds a registered model, or throws. */
export type Lookup<Found extends Algorithm = Algorithm> = (name: string) => Found;

export function readSpec(text: string, lookUp: Lookup<Trainable>): { readonly model: string } {
  const [name, list = ""] = splitOnce(text, ":");
  const { options } = lookUp(name);
  const given = new Map<string, OptionValue>();
  for (const setting of settingsIn(list)) {
    const [key, value] = splitOnce(setting, "=");
    if (!value)
      throw new MatineeError("BAD_OPTION", `Write each option of ${name} as key=value, not ${excerpt(setting)}.`);
    if (given.has(key)) throw new MatineeError("BAD_OPTION", `${name}: ${excerpt(key)} is given twice.`);
    given.set(key, parseValue(value));
  }
  const settings = Object.fromEntries(given);
  resolveOptions(name, options, settings);
  return { model: name, ...settings };
}

/** Splits at the commas that are outside brackets. */
function settingsIn(list: string): string[] {
  return list.match(/(\([^()]*\)|[^,])+/g)?.filter((part) => part.trim() !== "") ?? [];
}

function splitOnce(text: string, separator: string): [string, string?] {
  const at = text.indexOf(separator);
  return at < 0 ? [text.trim()] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

function parseValue(text: string): OptionValue {
  if (text === "true" || text === "false") return text === "true";
  return Number.isFinite(Number(text)) ? Number(text) : text;
}
