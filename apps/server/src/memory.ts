import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
const collect: () => void = runInNewContext("gc");
let due: NodeJS.Immediate | undefined;

/** Only a full collection frees an old model's WebAssembly memory, and a small heap seldom prompts one. */
export function freeOldModels(): void {
  clearImmediate(due);
  due = setImmediate(() => collect());
}
