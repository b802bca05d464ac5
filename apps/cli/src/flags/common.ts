import { type Command, InvalidArgumentError, Option } from "commander";

export interface OutputFlags {
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly threads?: number;
}

export function integer(text: string): number {
  if (/^-?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

export function positive(text: string): number {
  if (integer(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be 1 or more.");
}

/** NaN unless the text is a finite number. */
export function numberIn(text = ""): number {
  return text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : Number.NaN;
}

export function number(text: string): number {
  if (!Number.isNaN(numberIn(text))) return Number(text);
  throw new InvalidArgumentError("It must be a number.");
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function list(text: string): string[] {
  return text.split(",").map((part) => part.trim());
}

export function seedOption(): Option {
  return new Option("--seed <n>", "seed for splits and models").argParser(integer).default(1);
}

export function threadsOption(): Option {
  return new Option("--threads <n>", "threads to use; results never depend on it (default: all)").argParser(integer);
}

export function withOutputFlags(command: Command): Command {
  return command.option("--json", "print the result as JSON").option("--quiet", "print no progress or notes");
}

/** Commander would keep the last value in silence. An option that may repeat is parsed by `collect`. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    const { required, optional, variadic, parseArg } = option;
    if (!(required || optional) || variadic || parseArg === collect) continue;
    let count = 0;
    command.on(`option:${option.name()}`, () => {
      if (++count > 1) command.error(`error: option '${option.flags}' takes one value, but was given more than once`);
    });
  }
}

export interface QueueFlags {
  readonly queue?: string;
}

export function queueOption(help = "send the work to the workers of this Valkey or Redis server"): Option {
  return new Option("--queue <url>", help);
}
