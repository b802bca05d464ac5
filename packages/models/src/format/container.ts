// A value made of JSON and typed arrays, as bytes. The layout is in docs/model-file.md.

import { platform } from "#platform";
import { mapArrays, type NumberArray } from "../algorithms/open.ts";
import { bytesOf } from "../runtime/arena.ts";
import type { ByteSource } from "../runtime/platform-types.ts";
import { fromPlanes, planesOf, toPlanes } from "./planes.ts";

export const MAGIC: Uint8Array = new TextEncoder().encode("MATINEE\0");
export const VERSION = 4;
const PREAMBLE_BYTES = 24;
/** One read or write takes less than 2 GiB. */
const MOST_AT_ONCE = 2 ** 30;
const TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array };

/** Its message says what is wrong with the file, without naming it. */
export class Unreadable extends Error {}

/** `inPlanes` makes a smaller file, which can't be read straight into its arrays. */
export function toBlocks(value: unknown, inPlanes = false): Uint8Array[] {
  const arrays: ArrayBufferView[] = [];
  const json = JSON.stringify(value, (_, part) => {
    if (!ArrayBuffer.isView(part)) return part;
    const array = part as NumberArray;
    const planes = inPlanes && array.byteLength > array.length ? planesOf(array) : undefined;
    arrays.push(planes ? toPlanes(array, planes) : array);
    return { $array: array.constructor.name, length: array.length, planes };
  });
  const text = new TextEncoder().encode(json);
  const blocks = blocksOf(arrays);
  const words = Uint32Array.of(VERSION, text.length, checksumOf([text]), checksumOf(blocks));
  return [MAGIC, bytesOf(words), text, ...blocks];
}

export interface Container {
  readonly version: number;
  /** Its arrays are empty until `fill` is called. */
  readonly value: unknown;
  /** The same part of the value, with arrays from `allocate` to be filled in place of its own. */
  relocate<Part>(part: Part, allocate: (like: NumberArray) => NumberArray): Part;
  fill(): Promise<void>;
}

export async function openContainer({ size, read }: ByteSource): Promise<Container> {
  const preamble = new Uint8Array(PREAMBLE_BYTES);
  await read(preamble.subarray(0, size), 0);
  if (size < MAGIC.length || MAGIC.some((byte, at) => preamble[at] !== byte))
    throw new Unreadable("is not a Matinee model");
  if (size < PREAMBLE_BYTES) throw new Unreadable("is truncated");
  const [version, textBytes, textChecksum, arraysChecksum] = new Uint32Array(preamble.buffer, MAGIC.length);
  if (version > VERSION)
    throw new Unreadable(`has format version ${version}, and this release reads up to ${VERSION}. Upgrade Matinee`);
  if (PREAMBLE_BYTES + textBytes > size) throw new Unreadable("is truncated");
  const text = new Uint8Array(textBytes);
  await read(text, PREAMBLE_BYTES);
  if (version === 0 || checksumOf([text]) !== textChecksum) throw new Unreadable("is corrupt");
  const { value, arrays, planes } = revive(
    JSON.parse(new TextDecoder().decode(text)),
    size - PREAMBLE_BYTES - textBytes,
  );
  return {
    version,
    value,
    relocate: (part, allocate) =>
      mapArrays(part, (array) => {
        const target = allocate(array);
        arrays[arrays.indexOf(array)] = target;
        return target;
      }),
    async fill() {
      const stored = arrays.map((array, at) => (planes[at] ? new Uint8Array(planes[at].length * array.length) : array));
      const blocks = blocksOf(stored);
      let position = PREAMBLE_BYTES + textBytes;
      for (const block of blocks) {
        await read(block, position);
        position += block.length;
      }
      if (checksumOf(blocks) !== arraysChecksum) throw new Unreadable("is corrupt");
      for (const [at, own] of planes.entries()) if (own) fromPlanes(stored[at] as Uint8Array, own, arrays[at]);
    },
  };
}

/** What stands for an array in the JSON. */
interface Stub {
  readonly $array: keyof typeof TYPES;
  readonly length: number;
  readonly planes?: readonly number[];
}

/** Puts an empty array wherever one stands, in order. They must add up to exactly `bytes`. */
function revive(json: unknown, bytes: number): { value: unknown; arrays: NumberArray[]; planes: Stub["planes"][] } {
  const arrays: NumberArray[] = [];
  const planes: Stub["planes"][] = [];
  let left = bytes;
  const visit = (part: unknown): unknown => {
    if (typeof part !== "object" || part === null) return part ?? undefined;
    if (Array.isArray(part)) return part.map(visit);
    if (!("$array" in part)) return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, visit(inner)]));
    const { $array, length, planes: own } = part as Stub;
    if (own && !(Array.isArray(own) && own.length > 0)) throw new Unreadable("is corrupt");
    planes.push(own);
    left -= length * (own?.length ?? TYPES[$array].BYTES_PER_ELEMENT);
    return arrays[arrays.push(new TYPES[$array](left >= 0 ? length : 0)) - 1];
  };
  const value = visit(json);
  if (left !== 0) throw new Unreadable("is truncated, or has extra bytes at its end");
  return { value, arrays, planes };
}

function blocksOf(arrays: readonly ArrayBufferView[]): Uint8Array[] {
  return arrays
    .map(bytesOf)
    .flatMap((bytes) =>
      Array.from({ length: Math.ceil(bytes.length / MOST_AT_ONCE) }, (_, at) =>
        bytes.subarray(at * MOST_AT_ONCE, (at + 1) * MOST_AT_ONCE),
      ),
    );
}

function checksumOf(blocks: readonly Uint8Array[]): number {
  return blocks.reduce((checksum, block) => platform.crc32(block, checksum), 0);
}
