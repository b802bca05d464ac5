import { access, constants, readFile, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { MatineeError } from "@matinee/core";

/** A file in the output folder, and the text by which we know that we wrote it. */
interface OwnFile {
  readonly name: string;
  readonly mark: RegExp;
}

export const REPORT_MARK =
  "<!-- Written by `matinee report`, which replaces this file for as long as it starts with this line. -->";

export const OWN_FILES: Readonly<Record<"results" | "cv" | "tune" | "report" | "page", OwnFile>> = {
  results: { name: "results.json", mark: /"format"\s*:\s*"matinee-results"/ },
  cv: { name: "cv.json", mark: /"format"\s*:\s*"matinee-cv"/ },
  tune: { name: "tune.json", mark: /"format"\s*:\s*"matinee-tune"/ },
  report: { name: "REPORT.md", mark: /^<!-- Written by `matinee report`/ },
  page: { name: "REPORT.html", mark: /^<!-- Written by `matinee report`/ },
};

/** Fails now if these files could not be written to the folder later. Creates nothing. */
export async function checkOutput(directory: string, files: readonly (keyof typeof OWN_FILES)[]): Promise<void> {
  await writingTo(directory, async () => {
    await checkWritable(resolve(directory));
    for (const file of files) await checkReplaceable(directory, OWN_FILES[file]);
  });
}

/** The path of the HTML form of this REPORT.md. */
export function pageBeside(report: string): string {
  return join(dirname(report), OWN_FILES.page.name);
}

/** Whether the folder holds a report of ours. */
export async function holdsReport(directory: string): Promise<boolean> {
  const { name, mark } = OWN_FILES.report;
  return mark.test(await readFile(join(directory, name), "utf8").catch(() => ""));
}

async function checkWritable(path: string): Promise<void> {
  const found = await unlessMissing(stat(path));
  if (!found && dirname(path) !== path) return checkWritable(dirname(path));
  if (found?.isDirectory() === false) throw new MatineeError("WRITE_FAILED", `${path} is a file, not a folder.`);
  return access(path, constants.W_OK | constants.X_OK);
}

async function checkReplaceable(directory: string, { name, mark }: OwnFile): Promise<void> {
  const path = join(directory, name);
  const text = await readIfPresent(path);
  if (text !== undefined && !mark.test(text)) throw notOurs(path);
}

export function notOurs(path: string): MatineeError {
  return new MatineeError("WRITE_FAILED", `${path} was not written by Matinee. Move it, or choose another folder.`);
}

export function readIfPresent(path: string): Promise<string | undefined> {
  return unlessMissing(readFile(path, "utf8"));
}

function unlessMissing<T>(lookup: Promise<T>): Promise<T | undefined> {
  return lookup.catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return undefined;
    throw error;
  });
}

/** Gives the system's errors, such as a full disk, a code and the folder's name. */
export async function writingTo<T>(directory: string, write: () => Promise<T>): Promise<T> {
  try {
    return await write();
  } catch (cause) {
    if (!(cause instanceof Error && "syscall" in cause)) throw cause;
    throw new MatineeError("WRITE_FAILED", `Cannot write to ${directory}: ${cause.message}`, { cause });
  }
}
