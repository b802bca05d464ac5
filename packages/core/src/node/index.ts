export { checkWritable, type WriteOptions, writeAtomically } from "./atomic.ts";
export { checkReplaceable } from "./replaceable.ts";
export { threadCount } from "./threads.ts";
export { readStart } from "./read-start.ts";
