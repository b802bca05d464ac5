import { secondsOf } from "@matinee/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { collect, integer, number, threadsOption } from "./common.ts";

function years(text: string): { from?: number; to?: number } {
  const [, from, dots, to] = /^(\d{4})?(?:(\.\.|-)(\d{4})?)?$/.exec(text) ?? [];
  if (!from && !to) throw new InvalidArgumentError("Write it as 1994, 1990..1999, 2000.. or ..1970.");
  return { from: Number(from) || undefined, to: Number(dots ? to : from) || undefined };
}

function instant(text: string): number {
  try {
    const seconds = secondsOf(text);
    if (!Number.isNaN(seconds)) return seconds;
  } catch {
    // The library's message speaks of a program's values.
  }
  throw new InvalidArgumentError("Write it as 2011-11-01, 2011-11-01T18:30 or a Unix time.");
}

export function timeOption(): Option {
  return new Option("--time <when>", "when it is for: an ISO date or a Unix time").argParser(instant);
}

export function withModelFile(command: Command): Command {
  return command.argument("<model>", "a file that fit wrote").addOption(threadsOption());
}

export function withUser(command: Command): Command {
  return command
    .addOption(new Option("--user <id>", "a user of the training data").conflicts("ratings"))
    .option(
      "--ratings <file>",
      "someone new: their items or titles, with any ratings, or a Letterboxd, IMDb or Goodreads export",
    )
    .option("--out-of <top>", "the top of that file's scale, if it is not the model's", number);
}

export function withList(command: Command): Command {
  return command
    .option("-n, --count <n>", "how many to list", integer, 10)
    .option("--genre <genres>", "keep items with any of these genres", collect)
    .option("--tag <tag>", "keep items with this tag, as in Acme or brand:Acme; repeat to allow more", collect)
    .option("--year <span>", "keep items released then: 1994, 1990..1999, 2000..", years)
    .option("--exclude <items>", "ids, or a title, to leave out; repeat for more", collect)
    .option("--exclude-file <file>", "the same from a file: one to a line, or any file that --ratings takes")
    .option("--among-file <file>", "list only the items in this file, such as what is in stock")
    .option("--caution <weight>", "how much to hold back items that few have rated", number, 1);
}

export function minUsersOption(): Option {
  const help = "publish only items, and links between two, that so many users have met (default: 10)";
  return new Option("--min-users <n>", help).argParser(integer);
}
