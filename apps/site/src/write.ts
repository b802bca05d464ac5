import { createHash } from "node:crypto";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { checkReplaceable, writeAtomically } from "@matinee/core/node";
import { type Model, type PublicOptions, toPublic } from "@matinee/models";
import { ASSETS_FOLDER, indexHtml, OPENING } from "./index-html.ts";

export interface Site {
  readonly index: string;
  readonly items: number;
  readonly minUsers: number;
  readonly modelBytes: number;
}

/** The built page, which the command's bundle carries. */
const PAGE: URL = new URL("./page/", import.meta.url);

/** Writes a site around the model's public form. An earlier site in the folder works until the new one is whole. */
export async function writeSite(
  whole: Model,
  folder: string,
  options: PublicOptions & { title: string },
): Promise<Site> {
  const index = join(folder, "index.html");
  await checkReplaceable(index, Buffer.from(OPENING), "a site of Matinee's");
  const model = toPublic(whole, { minUsers: options.minUsers });
  const bytes = model.toBytes();
  const files = new Map<string, Uint8Array>([["model.bin", bytes]]);
  for (const name of await readdir(PAGE)) files.set(name, await readFile(new URL(name, PAGE)));
  // Named for its content, so that no cache mixes two versions.
  const hash = [...files.values()].reduce((all, content) => all.update(content), createHash("sha256"));
  const assets = `matinee-${hash.digest("hex").slice(0, 10)}`;
  for (const [name, content] of files) await writeAtomically(join(folder, assets, name), content);
  await writeAtomically(index, indexHtml({ title: options.title, assets, modelBytes: bytes.length }));
  // An earlier model may hold what this one is meant to leave out.
  for (const name of await readdir(folder))
    if (ASSETS_FOLDER.test(name) && name !== assets) await rm(join(folder, name), { recursive: true });
  return { index, items: model.itemIds.length, minUsers: model.minUsers as number, modelBytes: bytes.length };
}
