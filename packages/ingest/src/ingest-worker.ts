import { parentPort, workerData } from "node:worker_threads";
import { ChunkParser } from "./text/chunk-parser.ts";
import type { Slot } from "./text/slot.ts";

const parser = new ChunkParser(workerData);

parentPort?.on("message", (slot: Slot) => parentPort?.postMessage(parser.parse(slot)));
