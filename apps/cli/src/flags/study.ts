import { type Command, Option } from "commander";
import { number, positive, seedOption } from "./common.ts";

export function withSplit(command: Command): Command {
  return command
    .addOption(
      new Option("--split <method>", "how to hold a tenth of the rows out")
        .choices(["harvardx", "random", "time", "last"])
        .default("harvardx"),
    )
    .addOption(
      new Option("--sample-kind <kind>", "R's sampler, for the harvardx split")
        .choices(["rounding", "rejection"])
        .default("rounding"),
    )
    .addOption(new Option("--validation <file>", "score on this file and train on all of the data").conflicts("split"));
}

export function withScoring(command: Command): Command {
  return command
    .option("--top <k>", "score top-k lists too (default: 10 with a ranking model, otherwise off)", positive)
    .option("--relevant-from <rating>", "the lowest rating that counts as a hit (default: the mean)", number)
    .addOption(seedOption())
    .option("--out <dir>", "where to write", "results");
}
