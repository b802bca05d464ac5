import { createHash } from "node:crypto";
import { mkdir, readdir, rm, rmdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "@matinee/core/node";
import { notOurs, readIfPresent } from "./output.ts";

/** PNGs by file name. */
type Images = ReadonlyMap<string, Uint8Array>;

/** Marks a folder as ours, and lists the files in it that we wrote. */
const MANIFEST = ".matinee-figures";
const FOLDER_NAME = /^figures-[0-9a-f]{10}$/;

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

/** Removes our figures that `report` doesn't link. Any other file stays, and so does its folder. */
export async function removeUnusedFigures(directory: string, report: string): Promise<void> {
  for (const entry of await readdir(directory, { withFileTypes: true })) {
    if (!entry.isDirectory() || !FOLDER_NAME.test(entry.name) || report.includes(`](${entry.name}/`)) continue;
    const folder = join(directory, entry.name);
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
