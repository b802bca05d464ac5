// Renders the folder that is named, or else `results`, which is trained first if need be.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root: string = fileURLToPath(new URL("../../..", import.meta.url));

/** A folder is looked for where the command was typed, and then at the root, where `turbo run train` writes. */
function fromCaller(argument: string): string {
  const path = resolve(process.env.INIT_CWD ?? root, argument);
  return existsSync(path) ? path : argument;
}

const given: string[] = process.argv.slice(2).filter((argument) => argument !== "--");
const namesFolder: boolean = given.some((argument) => !argument.startsWith("-"));
const command: string[] =
  namesFolder || existsSync(join(root, "results/results.json")) ? ["report"] : ["train", "--report"];

const { status } = spawnSync(process.execPath, ["apps/cli/dist/matinee.js", ...command, ...given.map(fromCaller)], {
  cwd: root,
  stdio: "inherit",
});
process.exitCode = status ?? 1;
