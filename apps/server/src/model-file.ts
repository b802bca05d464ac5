import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { load, type Model } from "@matinee/models";
import { ServerError } from "./errors.ts";

/** Changes whenever the file does. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return "missing";
  }
}

/** The model, and the SHA-256 by which the store knows its file. */
export async function readModel(path: string): Promise<{ model: Model; digest: string }> {
  const stamp = stampOf(path);
  const model = await load(path).catch((cause) => {
    throw new ServerError("BAD_MODEL_FILE", cause.message, { cause });
  });
  // A second pass, since `load` reads straight into the model: holding the bytes too would double its memory.
  const hash = createHash("sha256");
  // Each chunk waits a turn behind the requests, so they are few.
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 23 })) hash.update(chunk);
  if (stampOf(path) !== stamp) throw new ServerError("BAD_MODEL_FILE", `${path} changed while it was being read.`);
  return { model, digest: hash.digest("hex") };
}
