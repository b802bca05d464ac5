// Replaces the model in a file by its refit. Arguments: the path, and perhaps a number of threads.

import { constants, setPriority } from "node:os";
import { load, refit } from "@matinee/models";

const [path, threads] = process.argv.slice(2);

process.on("disconnect", () => process.exit(1));
if (!process.connected) process.exit(1);
try {
  setPriority(constants.priority.PRIORITY_LOW);
} catch {
  // Some sandboxes forbid it, and it only keeps lists quick.
}
try {
  const model = await refit(await load(path), { threads: Number(threads) || undefined });
  await model.save(path);
  process.exit(0);
} catch (error) {
  const { code, name } = error as NodeJS.ErrnoException;
  process.send?.(code ?? name, () => process.exit(1));
}
