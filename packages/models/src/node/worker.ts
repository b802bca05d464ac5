import { workerData } from "node:worker_threads";
import type { WorkerData } from "../runtime/platform-types.ts";
import { awaitChange, FAILED, ISSUED, runNextTask, type TaskKernel } from "../runtime/tickets.ts";

const { module: compiled, memory, board, thread }: WorkerData = workerData;
const kernels = Object.values(new WebAssembly.Instance(compiled, { env: { memory } }).exports) as TaskKernel[];

try {
  for (;;) {
    const issued: number = Atomics.load(board, ISSUED);
    if (!runNextTask(board, kernels, thread)) awaitChange(board, ISSUED, issued, Infinity);
  }
} finally {
  Atomics.store(board, FAILED, 1);
}
