import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort, NO_VALKEY, startValkey, VALKEY } from "../../test/valkey.ts";
import { generated } from "../generate.ts";
import { freshFolder } from "../inputs.ts";
import { MATINEE, matinee } from "../process.ts";
import { duration, markdownTable, type Row } from "../table.ts";

const ROUNDS = 3;
const CASES = [
  ["ml-1m", "bayes:effort=fast,sweeps=40"],
  ["ml-10m", "mf:effort=best"],
];
const MANY_JOBS = 250;

/** A `cv` on one thread. With no workers it has no queue. */
type Case = readonly [workers: number, data: string, spec: string, folds: number];

export async function queueFolds(): Promise<string> {
  if (!VALKEY) return `Not run: ${NO_VALKEY}.`;
  const rows: Row[] = [];
  for (const [data, spec] of CASES) {
    const [local, one, two] = await medianSeconds([0, 1, 2].map((workers) => [workers, data, spec, 10]));
    const ratios = [`${((100 * (one - local)) / local).toFixed(1)}%`, `${(one / two).toFixed(2)}x`];
    rows.push([`\`${data}\``, `\`${spec}\``, ...[local, one, two].map(duration), ...ratios]);
  }
  return markdownTable(["Data", "Model", "No queue", "1 worker", "2 workers", "The queue adds", "2 against 1"], rows);
}

/** By trials that take next to no time. */
export async function queueCosts(): Promise<string> {
  if (!VALKEY) return `Not run: ${NO_VALKEY}.`;
  const tiny = await generated({ ratings: 2000, users: 50, items: 200 });
  const [local, queued, many, largeLocal, largeQueued] = await medianSeconds([
    [0, tiny, "mean", 2],
    [1, tiny, "mean", 2],
    [1, tiny, "mean", 2 + MANY_JOBS],
    [0, "ml-10m", "mean", 2],
    [1, "ml-10m", "mean", 2],
  ]);
  const costs = [queued - local, (many - queued) / MANY_JOBS, largeQueued - largeLocal - (queued - local), largeLocal];
  const header = ["Starting a run", "Each job", "Moving 10M to a worker", "A whole local run on 10M"];
  return markdownTable(header, [costs.map(duration)]);
}

/** The cases take turns, so that a drift in the machine's speed falls on all alike. */
async function medianSeconds(cases: readonly Case[]): Promise<number[]> {
  const port = await freePort();
  const server = await startValkey(port);
  const seconds = cases.map((): number[] => []);
  try {
    for (let round = 0; round < ROUNDS; round++)
      for (const [at, own] of cases.entries()) seconds[at].push(await secondsOf(own, `redis://127.0.0.1:${port}`));
    return seconds.map((own) => own.sort((a, b) => a - b)[ROUNDS >> 1]);
  } finally {
    server.kill();
  }
}

async function secondsOf([count, data, spec, folds]: Case, url: string): Promise<number> {
  const queue = ["--queue", url];
  const workers = Array.from({ length: count }, () =>
    spawn(process.execPath, [MATINEE, "worker", ...queue, "--threads", "1"]),
  );
  await Promise.all(workers.map(({ stderr }) => once(stderr, "data")));
  try {
    const flags = ["--model", spec, "--folds", String(folds), "--threads", "1", "--out", freshFolder("queue")];
    return matinee("cv", data, ...flags, ...(count > 0 ? queue : [])).seconds;
  } finally {
    await Promise.all(workers.map((worker) => worker.kill() && once(worker, "exit")));
  }
}
