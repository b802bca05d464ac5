import { fitAndServe } from "./fitted.js";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const fromWorker = new Promise((resolve, reject) =>
  Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }),
);
globalThis.answers = Promise.all([fitAndServe(), fromWorker]);
