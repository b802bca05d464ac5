import { readFileSync } from "node:fs";
import { MatineeError } from "@matinee/core";
import { KERNELS_URL } from "../kernel-files.ts";
import { type Kernels, LAYOUTS, type Reference, type Structs } from "./layout.generated.ts";

export type Struct<Name extends keyof Structs> = Readonly<Structs[Name]> &
  Reference<Name> & { set(fields: Partial<Structs[Name]>): void };

type ArrayType<Elements> = {
  new (buffer: ArrayBuffer, offset: number, length: number): Elements;
  readonly BYTES_PER_ELEMENT: number;
};

const PAGE = 2 ** 16;
const MOST_PAGES = 2 ** 16;
const CACHE_LINE = 64;
/** All that 32-bit WebAssembly can address. */
export const ARENA_BYTES: number = MOST_PAGES * PAGE;

let compiled: WebAssembly.Module | undefined;

/** Memory that the kernels and all their threads share. Allocation only moves a mark; the whole is freed at once. */
export class Arena {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory = new WebAssembly.Memory({ initial: 1, maximum: MOST_PAGES, shared: true });
  readonly kernels: Kernels;
  /** The first page holds the kernels' constants. */
  private used = PAGE;

  constructor() {
    compiled ??= new WebAssembly.Module(readFileSync(KERNELS_URL));
    this.module = compiled;
    this.kernels = new WebAssembly.Instance(compiled, { env: { memory: this.memory } }).exports as unknown as Kernels;
  }

  floats(length: number): Float32Array {
    return this.allocate(Float32Array, length);
  }

  ints(length: number): Int32Array {
    return this.allocate(Int32Array, length);
  }

  /** 0, 1, 2 and so on. */
  sequence(length: number): Int32Array {
    const sequence = this.ints(length);
    for (let at = 0; at < length; at++) sequence[at] = at;
    return sequence;
  }

  /** Zeroed, and followed by spare room, so that a kernel may touch a whole vector at the last element. */
  allocate<Elements>(type: ArrayType<Elements>, length: number): Elements {
    const offset = this.used;
    const end = offset + roundUp(length * type.BYTES_PER_ELEMENT + CACHE_LINE, CACHE_LINE);
    const held = this.memory.buffer.byteLength;
    try {
      if (end > held) this.memory.grow(Math.ceil((end - held) / PAGE));
    } catch (cause) {
      throw new MatineeError("TOO_LARGE", `Could not get ${(end / 1e9).toFixed(1)} GB of memory.`, { cause });
    }
    this.used = end;
    return new type(this.memory.buffer, offset, length);
  }

  copy<Elements extends Float32Array | Int32Array | Int16Array | Uint8Array>(source: Elements): Elements {
    const copy = this.allocate(source.constructor as ArrayType<Elements>, source.length);
    copyInto(copy, source);
    return copy;
  }

  /** Lays out one of the kernels' structs. Its arrays must come from this arena. */
  struct<Name extends keyof Structs>(name: Name, fields: Structs[Name]): Struct<Name> {
    const layout = LAYOUTS[name];
    const words = this.ints(layout.length);
    const reals = new Float32Array(words.buffer, words.byteOffset, words.length);
    const set = (changes: Record<string, number | ArrayBufferView | Reference<string>>): void => {
      Object.assign(struct, changes);
      layout.forEach(([field, type], at) => {
        const value = changes[field];
        if (typeof value === "number") (type === "f32" ? reals : words)[at] = value;
        else if (value) words[at] = "address" in value ? value.address : value.byteOffset;
      });
    };
    const struct = { struct: name, address: words.byteOffset, set } as unknown as Struct<Name>;
    struct.set(fields);
    return struct;
  }

  /** Runs `work`, then takes back all that it allocated. */
  temporarily<Result>(work: () => Result): Result {
    const mark = this.used;
    try {
      return work();
    } finally {
      new Uint8Array(this.memory.buffer, mark, this.used - mark).fill(0);
      this.used = mark;
    }
  }
}

export function roundUp(count: number, step: number): number {
  return Math.ceil(count / step) * step;
}

/** For arrays of one type and length. Unlike `set`, `fill` copies into shared memory at full speed. */
export function copyInto(target: ArrayBufferView, source: ArrayBufferView): void {
  if (source.byteLength > 0) bytesOf(target).fill(bytesOf(source));
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}
