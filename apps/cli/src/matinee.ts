#!/usr/bin/env node
import { CommanderError } from "commander";
import { plain } from "./output/text.ts";
import { createProgram } from "./program.ts";

const FAILED = 1;
const BAD_USAGE = 2;
const INTERRUPTED = 130;

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : fail(error)));
process.stderr.on("error", () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = fail(error instanceof Error ? error : new Error(String(error)));
}

function fail(error: NodeJS.ErrnoException): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_USAGE;
  if (error.name === "AbortError") {
    console.error("Stopped.");
    return INTERRUPTED;
  }
  console.error(`error: ${messageOf(error).split("\n").map(plain).join("\n")}`);
  if (process.env.MATINEE_DEBUG) console.error(error);
  return error.code === "BAD_OPTION" ? BAD_USAGE : FAILED;
}

function messageOf({ name, message }: Error): string {
  const outOfMemory = name === "RangeError" && /allocat|out of memory/i.test(message);
  return outOfMemory ? `There is not enough memory for this job (${message}). Free some, or use less data.` : message;
}
