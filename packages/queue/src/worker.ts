import { Worker } from "bullmq";
import { addressOf, connect, QUEUE_NAME } from "./connection.ts";

export interface WorkerOptions {
  /** A module whose default export is what `processorFor` made. */
  readonly processor: URL;
  readonly threads: number;
  note(message: string): void;
}

/** A dead worker's job goes to another once its lock has run out. */
const LOCKS = { lockDuration: 10_000, stalledInterval: 2000, maxStalledCount: 5 };

/** Takes one job at a time, for as long as the process lives. It waits out any outage of the server. */
export async function startWorker(url: string, { processor, threads, note }: WorkerOptions): Promise<void> {
  const address = addressOf(url);
  const connection = await connect(url);
  const env = { ...process.env, MATINEE_WORKER_QUEUE: url, MATINEE_WORKER_THREADS: String(threads) };
  const worker = new Worker(QUEUE_NAME, processor, { connection, ...LOCKS, workerForkOptions: { env, execArgv: [] } });
  let isConnected = true;
  connection
    .on("close", () => {
      if (isConnected) note(`Lost the queue at ${address}. Waiting for it.`);
      isConnected = false;
    })
    .on("ready", () => {
      note(`The queue at ${address} is back.`);
      isConnected = true;
    });
  worker
    .on("progress", (_, message) => note(String(message)))
    .on("failed", (_, { message }) => note(`An attempt at a job was lost (${message}).`))
    .on("error", ({ message }) => isConnected && note(`The queue reported an error (${message}).`));
  await worker.waitUntilReady();
  note(`Working for the queue at ${address}, on ${threads === 1 ? "1 thread" : `${threads} threads`}.`);
}
