import { type Command, InvalidArgumentError, Option } from "commander";
import { list, type OutputFlags, threadsOption } from "./common.ts";

export interface DataFlags extends OutputFlags {
  readonly columns?: string[];
  readonly items?: string;
  readonly scale?: [number, number];
}

function range(text: string): [number, number] {
  const ends = text.split(/\.\.|,/).map((end) => (end.trim() === "" ? Number.NaN : Number(end)));
  if (ends.length === 2 && ends[0] <= ends[1]) return [ends[0], ends[1]];
  throw new InvalidArgumentError("Write it as LOW..HIGH.");
}

export function columnsOption(): Option {
  return new Option(
    "--columns <list>",
    "column roles in order (user,item,rating,time; - skips) or as role=Header",
  ).argParser(list);
}

export function withData(command: Command): Command {
  return command
    .argument("[data]", "a ratings file, folder or zip, or an edition such as ml-10m (default: sample)")
    .optionsGroup("Reading the data:")
    .addOption(columnsOption())
    .option("--items <file>", "the catalogue of titles and genres (default: the one beside the ratings)")
    .option("--scale <low..high>", "the rating scale; a rating outside it is an error", range)
    .optionsGroup("Options:")
    .addOption(threadsOption());
}
