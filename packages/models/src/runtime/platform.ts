import { MatineeError } from "@matinee/core";
import crc from "crc-32";
import { compileKernels } from "#kernels";
import type { Platform } from "./platform-types.ts";

function needsNode(): never {
  throw new MatineeError("BAD_OPTION", "Files and threads need Node. Use load(bytes) and model.toBytes().");
}

/** One thread and no files, so that it runs wherever WebAssembly does. */
export const platform: Platform = {
  sharesMemory: false,
  compileKernels,
  memoryLimit: () => Infinity,
  threadCount: () => 1,
  startWorker: needsNode,
  copyBytes: (target, source) => target.set(source),
  clearBytes: (bytes) => bytes.fill(0),
  crc32: (bytes, earlier) => crc.buf(bytes, earlier) >>> 0,
  readFile: needsNode,
  checkReplaceable: needsNode,
  writeFile: needsNode,
};
