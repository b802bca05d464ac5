import type { SampleKind } from "@matinee/split";
import { type Command, Option } from "commander";
import { integer, list, number, positive, type QueueFlags, seedOption } from "./common.ts";
import type { DataFlags } from "./data.ts";

const SPLIT_METHODS = ["harvardx", "random", "time", "last", "next"] as const;

export type SplitMethod = (typeof SPLIT_METHODS)[number];

const TABLE_FORMATS = ["text", "markdown", "csv", "latex"] as const;

export type TableFormat = (typeof TABLE_FORMATS)[number];

export interface RankingFlags {
  readonly top?: number[];
  readonly relevantFrom?: number;
  readonly caution?: number;
  readonly repeats?: boolean;
}

export interface ScoringFlags extends DataFlags, RankingFlags, QueueFlags {
  readonly seed: number;
  readonly seeds?: number;
  readonly out: string;
  readonly format: TableFormat;
}

export interface FoldFlags {
  readonly folds?: number;
  readonly foldFiles?: string[];
  readonly window?: string;
}

export interface SplitFlags extends ScoringFlags {
  readonly split?: SplitMethod;
  readonly holdout?: string;
  readonly sampleKind: SampleKind;
  readonly validation?: string;
}

export function withSplit(command: Command): Command {
  return command
    .addOption(
      new Option(
        "--split <method>",
        "which rows to hold out (default: harvardx for ratings; for events, time, or random without times)",
      ).choices(SPLIT_METHODS),
    )
    .option(
      "--holdout <amount>",
      "a share (default: 0.1), or for the time split a span or a first day: 28d, 2011-11-01",
    )
    .addOption(
      new Option("--sample-kind <kind>", "R's sampler, for the harvardx split")
        .choices(["rounding", "rejection"])
        .default("rounding"),
    )
    .addOption(
      new Option("--validation <file>", "score on this file and train on all of the data").conflicts([
        "split",
        "holdout",
      ]),
    );
}

export function withFolds(command: Command, folds: string): Command {
  const ofOneSplit = ["split", "holdout", "validation"];
  return command
    .addOption(new Option("--folds <n>", folds).argParser(integer).conflicts(ofOneSplit))
    .addOption(
      new Option("--window <size>", "folds are the last windows of time, each a span or a share: 28d, 0.1").conflicts(
        ofOneSplit,
      ),
    )
    .addOption(
      new Option("--fold-files <files...>", "each file's pairs are a fold, and the rest of the data trains").conflicts([
        ...ofOneSplit,
        "folds",
        "window",
        "minCount",
      ]),
    );
}

export function seedsOption(): Option {
  return new Option("--seeds <n>", "repeat with n seeds from --seed up, for means and standard deviations").argParser(
    positive,
  );
}

export function withScoring(command: Command): Command {
  return command
    .option(
      "--top <k,...>",
      "score top-k lists, at one length or several (default: 10 on events or with a ranking model, otherwise off)",
      (text) => list(text).map(positive),
    )
    .option("--relevant-from <rating>", "the lowest rating that counts as a hit (default: the mean)", number)
    .option(
      "--caution <weight>",
      "how much a rating model's lists hold back items that few have rated (default: 1)",
      number,
    )
    .option("--repeats", "let lists hold items that the user has already met, and count those as hits")
    .addOption(seedOption())
    .addOption(
      new Option("--format <kind>", "how to print the table").choices(TABLE_FORMATS).default("text").conflicts("json"),
    )
    .option("--out <dir>", "where to write", "results");
}
