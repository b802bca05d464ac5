import { open } from "node:fs/promises";
import { excerpt, MatineeError } from "@matinee/core";
import type { ByteSource } from "../runtime/platform-types.ts";

export async function readFile<Result>(
  path: string | URL,
  read: (source: ByteSource) => Promise<Result>,
): Promise<Result> {
  const refuse = (cause: NodeJS.ErrnoException): never => {
    if (cause.code === "ENOENT") throw new MatineeError("NOT_FOUND", `${path} does not exist.`);
    // Text that is too long for a path is likely the model itself.
    const name = cause.syscall && cause.code !== "ENAMETOOLONG" ? path : excerpt(path);
    throw new MatineeError("BAD_MODEL_FILE", `${name} cannot be read (${cause.code}).`);
  };
  const file = await open(path).catch(refuse);
  try {
    return await read({
      size: (await file.stat()).size,
      async read(into, position) {
        await file.read(into, 0, into.length, position).catch(refuse);
      },
    });
  } finally {
    await file.close();
  }
}
