export { checkWritable, type WriteOptions, writeAtomically } from "./atomic.ts";
export { threadCount } from "./threads.ts";
