import { Worker } from "node:worker_threads";
import { MatineeError } from "@matinee/core";
import type { Fault } from "../faults.ts";
import type { ParsedChunk } from "../schema/rows.ts";
import { WORKER_URL } from "../worker-url.ts";
import { ChunkParser } from "./chunk-parser.ts";
import type { Dialect } from "./dialect.ts";
import type { Slot } from "./slot.ts";

/** A ChunkParser on this thread or another. Answers come in the order of the calls. */
export interface Parser {
  parse(slot: Slot): Promise<ParsedChunk | Fault>;
  close(): Promise<unknown>;
}

export function inlineParser(dialect: Dialect): Parser {
  const parser = new ChunkParser(dialect);
  return { parse: async (slot) => parser.parse(slot), close: async () => {} };
}

export function workerParser(dialect: Dialect): Parser {
  // The host's flags, such as --input-type, may not suit a worker.
  const worker = new Worker(WORKER_URL, {
    workerData: dialect,
    execArgv: [],
  });
  const waiting: { resolve(result: ParsedChunk | Fault): void; reject(error: Error): void }[] = [];
  let failure: MatineeError | undefined;
  const fail = (reason: string, cause?: Error): void => {
    failure ??= new MatineeError("WORKER_FAILED", `A reading thread stopped (${reason}).`, { cause });
    for (const call of waiting.splice(0)) call.reject(failure);
  };
  worker.on("message", (result) => waiting.shift()?.resolve(result));
  worker.on("error", (error: Error) => fail(error.message, error));
  worker.on("exit", (code) => fail(`exit code ${code}`));
  return {
    parse: (slot) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting.push({ resolve, reject });
        worker.postMessage(slot);
      }),
    close: () => worker.terminate(),
  };
}
