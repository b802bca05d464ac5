import { type Command, InvalidArgumentError } from "commander";
import { collect, integer } from "./common.ts";

const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

function period(text: string): number {
  const [, count, unit] = /^([1-9]\d*)([smhd])$/.exec(text) ?? [];
  if (count) return Number(count) * SECONDS[unit];
  throw new InvalidArgumentError("Write it as 90s, 30m, 6h or 1d.");
}

function port(text: string): number {
  if (integer(text) >= 0 && integer(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("It must be from 0 to 65535.");
}

export function withServer(command: Command): Command {
  return command
    .option("--port <n>", "the port; 0 takes a free one", port, 3000)
    .option("--host <address>", "where to listen; beyond loopback it needs a token in MATINEE_TOKEN", "127.0.0.1")
    .option("--store <file>", "the SQLite file that keeps events, items and deletions (default: MODEL.store)")
    .option("--refit-every <period>", "refit this often, as in 6h, and replace the model file", period)
    .option("--allow-host <name>", "answer to this name in Host too; repeat for more", collect)
    .option("--allow-origin <origin>", "let pages from this origin call it; repeat for more", collect);
}
