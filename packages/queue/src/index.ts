export { processorFor } from "./processor.ts";
export { Run } from "./run.ts";
export { queueExecutor, queueTreeGrower } from "./senders.ts";
export { startWorker } from "./worker.ts";
