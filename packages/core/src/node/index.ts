export { checkWritable, writeAtomically } from "./atomic.ts";
export { readStart } from "./read-start.ts";
export { checkReplaceable } from "./replaceable.ts";
export { threadCount } from "./threads.ts";
