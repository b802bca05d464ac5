export { writeAtomically } from "./atomic.ts";
export { threadCount } from "./threads.ts";
