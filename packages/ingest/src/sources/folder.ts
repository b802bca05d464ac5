import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { readError } from "../faults.ts";

/** The paths in a folder, in order, without hidden files and Excel's lock files. */
export async function listFolder(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch((error) => Promise.reject(readError(folder, error)));
  const visible = names.filter((name) => !/^(\.|~\$|__MACOSX$)/.test(name));
  return visible.sort().map((name) => join(folder, name));
}
