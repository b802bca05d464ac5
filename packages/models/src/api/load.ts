import { excerpt, MatineeError } from "@matinee/core";
import { platform } from "#platform";
import { decodeModel } from "../format/model-file.ts";
import { bytesOf } from "../runtime/arena.ts";
import type { ByteSource } from "../runtime/platform-types.ts";
import { algorithmOf } from "./algorithms.ts";
import { Model } from "./model.ts";

/** Opens what `toBytes` returned, or in Node the file that `save` wrote. */
export async function load(from: string | URL | Uint8Array | ArrayBuffer): Promise<Model> {
  if (typeof from === "string" || from instanceof URL) return platform.readFile(from, (file) => open(file, `${from}`));
  if (!ArrayBuffer.isView(from) && typeof from?.byteLength !== "number")
    throw new MatineeError("BAD_OPTION", `load takes a path or a model's bytes, not ${excerpt(from)}.`);
  const bytes = ArrayBuffer.isView(from) ? bytesOf(from) : new Uint8Array(from);
  const read = async (into: Uint8Array, position: number): Promise<void> =>
    platform.copyBytes(into, bytes.subarray(position, position + into.length));
  return open({ size: bytes.length, read }, "The array of bytes");
}

async function open(source: ByteSource, label: string): Promise<Model> {
  const { fitted, updates } = await decodeModel(source, label, algorithmOf);
  return new Model(fitted, {}, updates);
}
