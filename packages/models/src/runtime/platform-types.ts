import type { JobOptions } from "@matinee/core";

/** Bytes that can be read from any position: a file, or an array. */
export interface ByteSource {
  readonly size: number;
  /** Fills `into`, which must not reach past the end. */
  read(into: Uint8Array, position: number): Promise<void>;
}

export interface WorkerData {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly board: Int32Array;
  readonly thread: number;
}

export interface SaveOptions {
  /** The most permissions that the file may have, as for chmod. */
  readonly mode?: number;
}

/** All that differs between Node and anywhere else. The `imports` condition in package.json picks one. */
export interface Platform {
  /** Shared memory can grow and be used by workers. Growing any other detaches its views, so it is sized once. */
  readonly sharesMemory: boolean;
  /** For that kind of memory. */
  compileKernels(): WebAssembly.Module;
  /** The most bytes that a job may use. */
  memoryLimit(): number;
  threadCount(job: JobOptions): number;
  /** Returns a function that stops the worker. */
  startWorker(data: WorkerData, onFailure: (reason: string) => void): () => Promise<unknown>;
  /** For arrays of equal length. */
  copyBytes(target: Uint8Array, source: Uint8Array): void;
  clearBytes(bytes: Uint8Array): void;
  crc32(bytes: Uint8Array, earlier: number): number;
  readFile<Result>(path: string | URL, read: (source: ByteSource) => Promise<Result>): Promise<Result>;
  /** Throws unless the path can be written, and holds nothing or a file that opens with `magic`. */
  checkReplaceable(path: string, magic: Uint8Array): Promise<void>;
  writeFile(path: string, blocks: readonly Uint8Array[], options: SaveOptions): Promise<void>;
}
