export { type LearnersFor, type Learning, processorFor } from "./processor.ts";
export { Run, type RunOptions } from "./run.ts";
export { queueExecutor, queueTreeGrower } from "./senders.ts";
export { startWorker } from "./worker.ts";
