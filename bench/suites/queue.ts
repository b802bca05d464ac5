import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort, NO_VALKEY, startValkey, VALKEY } from "../../test/valkey.ts";
import { freshFolder } from "../inputs.ts";
import { MATINEE, matinee } from "../process.ts";
import { duration, markdownTable, type Row } from "../table.ts";

const ROUNDS = 3;
const CASES = [
  ["ml-1m", "bayes:effort=fast,sweeps=40"],
  ["ml-10m", "mf:effort=best"],
];

/** Ten folds on one thread: in the process, on one worker, and on two. Each figure is the median of three rounds. */
export async function queue(): Promise<string> {
  if (!VALKEY) return `Not run: ${NO_VALKEY}.`;
  const port = await freePort();
  const server = await startValkey(port);
  const url = `redis://127.0.0.1:${port}`;
  const secondsOf = async (workers: number, ...args: string[]): Promise<number> => {
    const flags = ["worker", "--queue", url, "--threads", "1"];
    const started = Array.from({ length: workers }, () => spawn(process.execPath, [MATINEE, ...flags]));
    await Promise.all(started.map(({ stderr }) => once(stderr, "data")));
    try {
      return matinee(
        "cv",
        ...args,
        "--threads",
        "1",
        "--out",
        freshFolder("queue"),
        ...(workers ? ["--queue", url] : []),
      ).seconds;
    } finally {
      await Promise.all(started.map((worker) => worker.kill() && once(worker, "exit")));
    }
  };
  const medians = async (...runs: (() => Promise<number>)[]): Promise<number[]> => {
    const seconds = runs.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round++) for (const [at, run] of runs.entries()) seconds[at].push(await run());
    return seconds.map((own) => own.sort((a, b) => a - b)[ROUNDS >> 1]);
  };
  try {
    const rows: Row[] = [];
    for (const [data, spec] of CASES) {
      const args = [data, "--folds", "10", "--model", spec];
      const [local, one, two] = await medians(...[0, 1, 2].map((workers) => () => secondsOf(workers, ...args)));
      const times = [local, one, two].map(duration);
      rows.push([
        `\`${data}\``,
        `\`${spec}\``,
        ...times,
        `${((100 * (one - local)) / local).toFixed(1)}%`,
        `${(one / two).toFixed(2)}x`,
      ]);
    }
    // The mean of two folds takes next to no time, so what the queue adds to it is the cost of starting and of moving the data.
    const added = async (data: string, folds: number): Promise<number> => {
      const args = [data, "--folds", String(folds), "--model", "mean"];
      const [local, queued] = await medians(...[0, 1].map((workers) => () => secondsOf(workers, ...args)));
      return queued - local;
    };
    const [start, manyJobs, large] = [await added("ml-100k", 2), await added("ml-100k", 202), await added("ml-10m", 2)];
    const costs = [[start, (manyJobs - start) / 200, large - start].map(duration)];
    return [
      markdownTable(["Data", "Model", "No queue", "1 worker", "2 workers", "The queue adds", "2 against 1"], rows),
      markdownTable(["Starting a run", "Each job", "Moving 10M to the server and on to a worker"], costs),
    ].join("\n\n");
  } finally {
    server.kill();
  }
}
