import { type Command, InvalidArgumentError, Option } from "commander";
import { collect, integer, number, threadsOption } from "./common.ts";

function years(text: string): { from?: number; to?: number } {
  const [, from, dots, to] = /^(\d{4})?(\.\.|-)?(\d{4})?$/.exec(text) ?? [];
  if (!from && !to) throw new InvalidArgumentError("Write it as 1994, 1990..1999, 2000.. or ..1970.");
  return { from: Number(from) || undefined, to: Number(dots ? to : from) || undefined };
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
    .option("--year <span>", "keep items released then: 1994, 1990..1999, 2000..", years)
    .option("--exclude <items>", "ids, or a title, to leave out; repeat for more", collect)
    .option("--exclude-file <file>", "the same from a file: one to a line, or any file that --ratings takes")
    .option("--caution <weight>", "how much to hold back items that few have rated", number, 1);
}
