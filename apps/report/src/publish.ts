import { join } from "node:path";
import { MatineeError } from "@matinee/core";
import { writeAtomically } from "@matinee/core/node";
import { compose, figuresOf, toMarkdown } from "./document.ts";
import { folderName, removeUnusedFigures, writeFigures } from "./figure-folders.ts";
import { imageSource } from "./images.ts";
import { checkOutput, OWN_FILES, writingTo } from "./output.ts";
import { readOwnWords, withOwnWords } from "./own-words.ts";
import { readFindings } from "./results-file.ts";

/**
 * Turns what train, cv and tune left in the folder into REPORT.md, its figures and REPORT.html, and returns the
 * path of REPORT.md.
 *
 * New figures go in a folder of their own and REPORT.md is replaced last, in one rename. So whenever this stops, the
 * folder holds a whole report: the old one or the new.
 */
export async function writeReport(directory: string): Promise<string> {
  // Fails before waiting for the lock. The results are read again under it, since they may change meanwhile.
  await readFindings(directory);
  await checkOutput(directory, ["report", "page"]);
  return writingTo(directory, async () => {
    const release = await lock(directory);
    return publish(directory).finally(release);
  });
}

async function publish(directory: string): Promise<string> {
  const path = join(directory, OWN_FILES.report.name);
  const blocks = withOwnWords(compose(await readFindings(directory)), await readOwnWords(directory));
  const images = new Map<string, Uint8Array>();
  for (const { file, draw } of figuresOf(blocks)) images.set(file, await draw());
  const folder = folderName(images);
  // Imported late, since the Markdown and TeX libraries are slow to load.
  const { toHtml } = await import("./html.ts");
  const page = toHtml(blocks, imageSource(directory, images));
  try {
    await writeFigures(join(directory, folder), images);
    await writeAtomically(join(directory, OWN_FILES.page.name), page);
    await writeAtomically(path, toMarkdown(blocks, folder));
  } finally {
    await removeUnusedFigures(directory);
  }
  return path;
}

/** Without it, one run could sweep away the figures that another is about to link. A killed run's lock expires. */
async function lock(directory: string): Promise<() => Promise<void>> {
  // Imported late because it installs exit handlers, which a run without a report has no use for.
  const { default: lockfile } = await import("proper-lockfile");
  const retries = { retries: 150, factor: 1, minTimeout: 200 };
  return lockfile
    .lock(directory, { lockfilePath: join(directory, ".matinee.lock"), retries })
    .catch((cause: NodeJS.ErrnoException) => {
      if (cause.code !== "ELOCKED") throw cause;
      throw new MatineeError("WRITE_FAILED", `Another run is still writing a report to ${directory}.`, { cause });
    });
}
