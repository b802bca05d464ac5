import { totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { crc32 } from "node:zlib";
import { checkReplaceable, threadCount, writeAtomically } from "@matinee/core/node";
import type { Platform } from "../runtime/platform-types.ts";
import { KERNELS, WORKER } from "./binary.generated.ts";
import { readFile } from "./files.ts";

/** Filling from a buffer is native and quick in shared memory, where filling with a number goes byte by byte. */
const ZERO: Buffer = Buffer.alloc(4096);

export const platform: Platform = {
  sharesMemory: true,
  compileKernels: () => new WebAssembly.Module(Buffer.from(KERNELS, "base64")),
  memoryLimit: () => Math.min(totalmem(), process.constrainedMemory() || Infinity),
  threadCount,
  startWorker(workerData, onFailure) {
    // The caller's own flags, such as --input-type, need not suit a worker.
    const worker = new Worker(WORKER, { eval: true, workerData, execArgv: [] });
    worker.on("error", (error) => onFailure(error.message)).on("exit", (code) => onFailure(`exit status ${code}`));
    // A caller may drop a generator of lists midway, and must still be able to exit.
    worker.unref();
    return () => worker.terminate();
  },
  copyBytes({ buffer, byteOffset, length }, source) {
    // Unlike `set`, `fill` copies into shared memory at full speed.
    if (length > 0) Buffer.from(buffer, byteOffset, length).fill(source);
  },
  clearBytes: ({ buffer, byteOffset, length }) => Buffer.from(buffer, byteOffset, length).fill(ZERO),
  crc32,
  readFile,
  checkReplaceable: (path, magic) => checkReplaceable(path, magic, "a model"),
  writeFile: writeAtomically,
};
