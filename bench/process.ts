import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export interface Run {
  readonly seconds: number;
  readonly output: string;
}

export interface NodeRun extends Run {
  /** Peak resident memory. */
  readonly megabytes: number;
}

export const MATINEE: string = fileURLToPath(new URL("../apps/cli/dist/matinee.js", import.meta.url));
const REPORT_MEMORY = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

/** Times a whole process, from start to exit. */
export function run(command: string, args: readonly string[]): Run & { errors: string } {
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, { encoding: "utf8", maxBuffer: 2 ** 29 });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${error?.message ?? stderr}`);
  return { seconds: (performance.now() - started) / 1000, output: stdout, errors: stderr };
}

export function matinee(...args: string[]): NodeRun {
  const { seconds, output, errors } = run(process.execPath, ["--import", REPORT_MEMORY, MATINEE, ...args]);
  return { seconds, output, megabytes: (Number(errors.trim().split("\n").at(-1)) * 1024) / 1e6 };
}

/** Runs a module's text in a fresh process. There, `library(name)` imports one of our built packages. */
export function program(text: string, ...args: string[]): Run {
  const packages = new URL("../packages/", import.meta.url);
  const opening = `const library = (name) => import("${packages}" + name + "/dist/index.js");`;
  return run(process.execPath, ["--input-type=module", "-e", opening + text, ...args]);
}

/** The run with the median time: of three if the first is under `longest` seconds, otherwise that one. */
export function typical<Result extends Run>(once: () => Result, longest = 12): Result {
  const runs = [once()];
  while (runs[0].seconds < longest && runs.length < 3) runs.push(once());
  return runs.sort((a, b) => a.seconds - b.seconds)[runs.length >> 1];
}

/** The mean seconds of a quick call, over `milliseconds`, after a warm-up as long. */
export function perCall(work: (call: number) => unknown, milliseconds = 500): number {
  const mean = (): number => {
    const started = performance.now();
    let calls = 0;
    while (performance.now() - started < milliseconds) work(calls++);
    return (performance.now() - started) / 1000 / calls;
  };
  mean();
  return mean();
}
