import { MatineeError } from "@matinee/core";
import { platform } from "#platform";
import { bindKernels, type Exports, type Kernels, LAYOUTS, type Reference, type Structs } from "./kernels.generated.ts";

export type Struct<Name extends keyof Structs> = Readonly<Structs[Name]> &
  Reference<Name> & { set(fields: Partial<Structs[Name]>): void };

export type ArrayType<Elements> = {
  new (buffer: ArrayBuffer, offset: number, length: number): Elements;
  readonly BYTES_PER_ELEMENT: number;
};

const PAGE = 2 ** 16;
const MOST_PAGES = 2 ** 16;
const CACHE_LINE = 64;
/** All that 32-bit WebAssembly can address. */
export const ARENA_BYTES: number = MOST_PAGES * PAGE;
/** Added to every arena that cannot grow, for its structs, its padding and its small arrays. */
const SPARE_PAGES = 64;

let compiled: WebAssembly.Module | undefined;

/** The memory that kernels work in. Allocation only moves a mark; the whole goes once nothing refers to it. */
export class Arena {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly exports: Exports;
  readonly kernels: Kernels;
  /** The first page holds the kernels' constants. */
  private used = PAGE;
  private buffer: ArrayBuffer;

  /** `capacity` must cover all that will be allocated, where memory cannot grow. Pages cost nothing until they are used. */
  constructor(capacity: number) {
    compiled ??= platform.compileKernels();
    this.module = compiled;
    this.memory = reserve(capacity);
    this.buffer = this.memory.buffer;
    this.exports = new WebAssembly.Instance(compiled, { env: { memory: this.memory } }).exports as Exports;
    this.kernels = bindKernels(this.exports);
  }

  floats(length: number): Float32Array {
    return this.allocate(Float32Array, length);
  }

  ints(length: number): Int32Array {
    return this.allocate(Int32Array, length);
  }

  floatsOf(values: ArrayLike<number>): Float32Array {
    const floats = this.floats(values.length);
    floats.set(values);
    return floats;
  }

  intsOf(values: ArrayLike<number>): Int32Array {
    const ints = this.ints(values.length);
    ints.set(values);
    return ints;
  }

  /** 0, 1, 2 and so on. */
  sequence(length: number): Int32Array {
    const sequence = this.ints(length);
    for (let at = 0; at < length; at++) sequence[at] = at;
    return sequence;
  }

  /** Zeroed, and followed by spare room, so that a kernel may touch a whole cache line at the last element. */
  allocate<Elements>(type: ArrayType<Elements>, length: number): Elements {
    const offset = this.used;
    const end = offset + footprintOf(length * type.BYTES_PER_ELEMENT);
    if (end > this.buffer.byteLength) this.grow(end);
    this.used = end;
    return new type(this.buffer, offset, length);
  }

  copy<Elements extends ArrayBufferView & ArrayLike<number>>(source: Elements): Elements {
    const copy = this.allocate(source.constructor as ArrayType<Elements>, source.length);
    copyInto(copy, source);
    return copy;
  }

  /** Lays out one of the kernels' structs. Its arrays must come from this arena. */
  struct<Name extends keyof Structs>(name: Name, fields: Structs[Name]): Struct<Name> {
    const struct = new PlacedStruct(name, this.ints(LAYOUTS[name].length));
    struct.set(fields);
    return struct as unknown as Struct<Name>;
  }

  /** Runs `work`, then takes back all that it allocated. */
  temporarily<Result>(work: () => Result): Result {
    const mark = this.used;
    try {
      return work();
    } finally {
      this.release(mark);
    }
  }

  /** The same for one step of a fit, while nothing else allocates. */
  async during<Result>(work: () => Promise<Result>): Promise<Result> {
    const mark = this.used;
    const result = await work();
    this.release(mark);
    return result;
  }

  private release(mark: number): void {
    platform.clearBytes(new Uint8Array(this.buffer, mark, this.used - mark));
    this.used = mark;
  }

  private grow(bytes: number): void {
    try {
      if (!platform.sharesMemory) throw new RangeError("The arena is full.");
      this.memory.grow(Math.ceil((bytes - this.buffer.byteLength) / PAGE));
    } catch (cause) {
      throw new MatineeError("TOO_LARGE", `Could not get ${(bytes / 1e9).toFixed(2)} GB of memory.`, { cause });
    }
    this.buffer = this.memory.buffer;
  }
}

const BITS = new DataView(new ArrayBuffer(4));

/** Holds each field twice: as a property, and as a word for the kernels. */
class PlacedStruct {
  readonly struct: keyof Structs;
  readonly address: number;
  readonly #words: Int32Array;

  constructor(name: keyof Structs, words: Int32Array) {
    this.struct = name;
    this.address = words.byteOffset;
    this.#words = words;
  }

  set(changes: Record<string, number | ArrayBufferView | Reference<string>>): void {
    const layout = LAYOUTS[this.struct];
    for (let at = 0; at < layout.length; at++) {
      const [field, type] = layout[at];
      const value = changes[field];
      if (value === undefined) continue;
      (this as Record<string, unknown>)[field] = value;
      if (typeof value !== "number") this.#words[at] = ArrayBuffer.isView(value) ? value.byteOffset : value.address;
      else if (type === "f32") {
        BITS.setFloat32(0, value);
        this.#words[at] = BITS.getInt32(0);
      } else this.#words[at] = value;
    }
  }
}

function reserve(capacity: number): WebAssembly.Memory {
  const shared = platform.sharesMemory;
  const initial = shared ? 1 : Math.min(MOST_PAGES, SPARE_PAGES + Math.ceil(capacity / PAGE));
  try {
    return new WebAssembly.Memory({ initial, maximum: shared ? MOST_PAGES : initial, shared });
  } catch (cause) {
    const message =
      "Could not reserve memory for WebAssembly, which takes about 10 GB of address space for each fit and each model, " +
      "though little of it is used. Lift the limit (ulimit -v), or set NODE_OPTIONS=--disable-wasm-trap-handler.";
    throw new MatineeError("TOO_LARGE", message, { cause });
  }
}

/** What an array of so many bytes takes of an arena. */
export function footprintOf(bytes: number): number {
  return roundUp(bytes + CACHE_LINE, CACHE_LINE);
}

export function roundUp(count: number, step: number): number {
  return Math.ceil(count / step) * step;
}

/** For arrays of one type and length. */
export function copyInto(target: ArrayBufferView, source: ArrayBufferView): void {
  platform.copyBytes(bytesOf(target), bytesOf(source));
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** A struct's fields, with arrays that outlive its arena. */
export function copyOut<Name extends keyof Structs>(struct: Struct<Name>): Structs[Name] {
  const fields = LAYOUTS[struct.struct].map(([field]) => [field, struct[field as keyof Structs[Name]]]);
  return Object.fromEntries(
    fields.map(([field, value]) => [
      field,
      ArrayBuffer.isView(value) ? (value as unknown as Uint8Array).slice() : value,
    ]),
  );
}
