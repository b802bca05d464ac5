// A value of plain data, maps and typed arrays, as chunks of bytes: the length of its JSON, the JSON, and the arrays.

import { createHash } from "node:crypto";

const CHUNK_BYTES = 4 << 20;
const TYPES = { Uint8Array, Int32Array, Uint32Array, Float32Array, Float64Array };

/** The chunks of a large array are views of it, not copies. */
export function encode(value: unknown): Buffer[] {
  const arrays: Buffer[] = [];
  const json = JSON.stringify(value, (_, part) => {
    if (typeof part === "number") return Number.isFinite(part) ? part : { $number: String(part) };
    if (part instanceof Map) return { $map: [...part] };
    if (!ArrayBuffer.isView(part)) return part;
    arrays.push(bytesOf(part));
    return { $array: part.constructor.name, length: (part as Uint8Array).length };
  });
  const text = Buffer.from(json);
  return [bytesOf(Uint32Array.of(text.length)), text, ...arrays].flatMap((bytes) =>
    Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, at) =>
      bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES),
    ),
  );
}

/** The chunks may be cut anywhere. No length in them is believed beyond the bytes that there are. */
export function decode(chunks: readonly Buffer[]): unknown {
  let left = chunks.reduce((total, { length }) => total + length, 0);
  let [chunk, offset] = [0, 0];
  const read = (name: keyof typeof TYPES, length: number): ArrayBufferView => {
    left -= Object.hasOwn(TYPES, name) ? length * TYPES[name].BYTES_PER_ELEMENT : Number.NaN;
    if (!(left >= 0)) throw new Error("its lengths do not add up");
    const array = new TYPES[name](length);
    for (let filled = 0; filled < array.byteLength; ) {
      const copied = chunks[chunk].copy(bytesOf(array), filled, offset);
      filled += copied;
      offset += copied;
      if (offset === chunks[chunk].length) [chunk, offset] = [chunk + 1, 0];
    }
    return array;
  };
  const text = bytesOf(read("Uint8Array", bytesOf(read("Uint32Array", 1)).readUInt32LE()));
  return JSON.parse(text.toString(), (_, part) => {
    if (part?.$array) return read(part.$array, part.length);
    return part?.$map ? new Map(part.$map) : part?.$number ? Number(part.$number) : part;
  });
}

export function fingerprintOf(chunks: readonly Buffer[]): string {
  return chunks.reduce((hash, chunk) => hash.update(chunk), createHash("sha256")).digest("hex");
}

function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}
