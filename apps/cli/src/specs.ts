import { excerpt, MatineeError } from "@matinee/core";
import type { Settings } from "@matinee/eval";
import { listModels, type ModelSpec, parseSpec } from "@matinee/models";
import { numberIn } from "./flags/common.ts";
import { loadModule, type ModelModule } from "./study/module.ts";

interface BuiltInSpec {
  /** As the user typed it. */
  readonly name: string;
  readonly spec: ModelSpec;
  readonly own?: undefined;
}

interface ModuleSpec {
  /** Its learner's name, and then any settings. */
  readonly name: string;
  readonly spec: { readonly model: "module" };
  readonly own: { readonly module: ModelModule; readonly settings: Settings };
}

export type NamedSpec = BuiltInSpec | ModuleSpec;

export const CAPSTONE: readonly string[] = listModels().flatMap(({ name, capstone }) => (capstone ? [name] : []));

const MODULE = /^(.+?\.[cm]?[jt]s)(?::(.*))?$/;

export function isModule(spec: string): boolean {
  return MODULE.test(spec);
}

/** Checks each spec and loads any modules, with `capstone` spelt out and repeats dropped. */
export async function loadSpecs(texts: readonly string[]): Promise<NamedSpec[]> {
  const specs: NamedSpec[] = [];
  for (const text of new Set(texts.flatMap((text) => (text === "capstone" ? CAPSTONE : [text]))))
    specs.push(await loadSingleSpec(text));
  return specs;
}

export async function loadSingleSpec(text: string): Promise<NamedSpec> {
  const [, path, list = ""] = MODULE.exec(text) ?? [];
  if (!path) return parseSingleSpec(text);
  const module = await loadModule(path);
  const settings = parseSettings(list);
  const name = nameWith(module.learnerWith(settings).name, settings, ":");
  return { name, spec: { model: "module" }, own: { module, settings } };
}

export function parseSingleSpec(text: string): BuiltInSpec {
  if (text === "capstone")
    throw new MatineeError("BAD_OPTION", `${text} is ${CAPSTONE.length} models. Name one, such as reg-movie-user-age.`);
  if (isModule(text))
    throw new MatineeError("BAD_OPTION", "A model of your own can't be saved. It works in train, cv, tune and score.");
  return { name: text, spec: parseSpec(text) };
}

export function withSettings(base: NamedSpec, settings: Settings): NamedSpec {
  const name = nameWith(base.name, settings, base.name.includes(":") ? "," : ":");
  if (!base.own) return { name, spec: { ...base.spec, ...settings } };
  return { ...base, name, own: { ...base.own, settings: { ...base.own.settings, ...settings } } };
}

function nameWith(name: string, settings: Settings, separator: string): string {
  const list = Object.entries(settings).map(([key, value]) => `${key}=${value}`);
  return list.length > 0 ? `${name}${separator}${list.join(",")}` : name;
}

function parseSettings(list: string): Settings {
  const settings = new Map<string, number>();
  for (const setting of list.split(",").filter(Boolean)) {
    const [, key, value] = /^\s*(\w+)\s*=(.*)$/.exec(setting) ?? [];
    if (Number.isNaN(numberIn(value)) || settings.has(key))
      throw new MatineeError(
        "BAD_OPTION",
        `Give each option of a module once, as key=number, not ${excerpt(setting)}.`,
      );
    settings.set(key, Number(value));
  }
  return Object.fromEntries(settings);
}
