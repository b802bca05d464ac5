import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { type Run, run, typical } from "./process.ts";

/** What each script of peers/ needs, as a program that fails without it. */
const NEEDS = {
  "capstone.R": "library(caret); library(data.table)",
  "recosystem.R": "library(recosystem)",
  "surprise_peer.py": "import surprise",
  "implicit_peer.py": "import implicit",
};

/** Times one of them. Undefined if the peer is not installed. */
export function peer(script: keyof typeof NEEDS, ...args: string[]): Run | undefined {
  const [interpreter, flag] = script.endsWith(".R") ? ["Rscript", "-e"] : ["python", "-c"];
  if (!succeeds(interpreter, flag, NEEDS[script])) return undefined;
  const path = fileURLToPath(new URL(`peers/${script}`, import.meta.url));
  return typical(() => run(interpreter, [path, ...args]), script.endsWith(".R") ? Infinity : undefined);
}

/** `data.table::fread` on every core: R's whole process, and the call alone. */
export function fread(file: string): { whole: Run; call: Run } | undefined {
  if (!succeeds("Rscript", "-e", "library(data.table)")) return undefined;
  const program = `cat(system.time(data.table::fread(commandArgs(TRUE), nThread = ${availableParallelism()}))[[3]])`;
  const whole = typical(() => run("Rscript", ["-e", program, file]));
  return { whole, call: { ...whole, seconds: Number(whole.output) } };
}

function succeeds(command: string, ...args: string[]): boolean {
  return spawnSync(command, args).status === 0;
}
