import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "@matinee/core/node";
import { notOurs, readIfPresent } from "./output.ts";

/** PNGs by file name. */
type Images = ReadonlyMap<string, Uint8Array>;

/** Marks a folder as ours, and lists the files in it that we wrote. */
const MANIFEST = ".matinee-figures";
const FOLDER_NAME = /^figures-[0-9a-f]{10}$/;

/** Larger files are data or models, not documents. */
const LARGEST_DOCUMENT = 2 ** 26;

/** Named by content, so that a new report never changes the figures of the one it is about to replace. */
export function folderName(images: Images): string {
  const hash = createHash("sha256");
  for (const [file, png] of images) hash.update(file).update(png);
  return `figures-${hash.digest("hex").slice(0, 10)}`;
}

export async function writeFigures(folder: string, images: Images): Promise<void> {
  await mkdir(folder, { recursive: true });
  const present = await readdir(folder);
  if (present.length > 0 && !present.includes(MANIFEST)) throw notOurs(folder);
  await writeFile(join(folder, MANIFEST), [...images.keys()].join("\n"));
  const writes = [...images].map(([file, png]) => writeAtomically(join(folder, file), png));
  // After a failure the folder is swept, so every write must have ended before one is reported.
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** Removes our folders of figures that no file beside them links to. Any other file stays, and so does its folder. */
export async function removeUnusedFigures(directory: string): Promise<void> {
  const entries = await readdir(directory, { withFileTypes: true });
  const unused = new Set(
    entries.filter((entry) => entry.isDirectory() && FOLDER_NAME.test(entry.name)).map(({ name }) => name),
  );
  for (const entry of entries)
    if (unused.size > 0 && !entry.isDirectory()) await dropMentioned(join(directory, entry.name), unused);
  for (const name of unused) {
    const folder = join(directory, name);
    const listed = (await readIfPresent(join(folder, MANIFEST)))?.split("\n");
    if (!listed) continue;
    const present = await readdir(folder);
    const ours = present.filter((file) => listed.includes(file));
    for (const file of ours) await rm(join(folder, file));
    // A folder that stays keeps its mark, so that the same figures can go back into it.
    if (present.length > ours.length + 1) continue;
    await rm(join(folder, MANIFEST));
    await rmdir(folder);
  }
}

/** Looks for the bare name, since Markdown, HTML, LaTeX and notebooks each write a link in their own way. */
async function dropMentioned(path: string, folders: Set<string>): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile() || found.size > LARGEST_DOCUMENT) return;
  const bytes = await readFile(path).catch(() => undefined);
  // A file that can't be read may link to any of them.
  for (const name of folders)
    if (!bytes || bytes.includes(name) || bytes.includes(name, 0, "utf16le")) folders.delete(name);
}
