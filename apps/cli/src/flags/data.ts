import type { Feedback } from "@matinee/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { list, number, type OutputFlags, positive, threadsOption } from "./common.ts";

export interface DataFlags extends OutputFlags {
  readonly columns?: string[];
  readonly items?: string;
  readonly users?: string;
  readonly scale?: [number, number];
  readonly missing?: string[];
  readonly minCount?: number;
  readonly feedback?: Feedback;
  readonly weights?: Record<string, number>;
}

function range(text: string): [number, number] {
  const ends = text.split(/\.\.|,/).map((end) => (end.trim() === "" ? Number.NaN : Number(end)));
  if (ends.length === 2 && ends[0] <= ends[1]) return [ends[0], ends[1]];
  throw new InvalidArgumentError("Write it as LOW..HIGH.");
}

function weightsByKind(text: string): Record<string, number> {
  const entries = list(text).map((entry): [string, number] => {
    const at = entry.lastIndexOf("=");
    if (at < 0) throw new InvalidArgumentError("Write it as KIND=WEIGHT, such as view=1,purchase=5.");
    return [entry.slice(0, at).trim(), number(entry.slice(at + 1))];
  });
  if (new Set(entries.map(([kind]) => kind)).size < entries.length)
    throw new InvalidArgumentError("Give each kind once.");
  return Object.fromEntries(entries);
}

export function columnsOption(): Option {
  return new Option(
    "--columns <list>",
    "column roles in order (user,item,rating,time,weight,kind; - skips) or as role=Header",
  ).argParser(list);
}

export function missingOption(): Option {
  return new Option(
    "--missing <value>",
    'a rating that means "not rated", or several; such rows are dropped',
  ).argParser(list);
}

export function weightsOption(): Option {
  return new Option(
    "--weights <kind=weight,...>",
    "how much each kind of event counts, such as view=1,purchase=5",
  ).argParser(weightsByKind);
}

export function withData(command: Command): Command {
  return command
    .argument(
      "[data]",
      "a file, folder or zip of ratings or events, - for standard input, or an edition such as ml-10m (default: sample)",
    )
    .optionsGroup("Reading the data:")
    .addOption(columnsOption())
    .option("--items <file>", "the catalogue of titles, genres and tags (default: the one beside the data)")
    .option("--users <file>", "a table of users, whose columns become tags")
    .option("--scale <low..high>", "the rating scale; a rating outside it is an error", range)
    .addOption(missingOption())
    .addOption(
      new Option("--feedback <type>", "treat the rows as this (default: the data decides)").choices([
        "ratings",
        "events",
      ]),
    )
    .addOption(weightsOption())
    .option("--min-count <n>", "keep the k-core: users with n distinct items, and items with n users", positive)
    .optionsGroup("Options:")
    .addOption(threadsOption());
}
