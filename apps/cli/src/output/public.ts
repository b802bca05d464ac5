import type { Model } from "@matinee/models";
import type { Site } from "@matinee/site";
import { count, plain } from "./text.ts";

export function describePublic(
  path: string,
  whole: Model,
  { items, minUsers, modelBytes }: Omit<Site, "index">,
): string {
  const kept = `${count(items)} of ${count(whole.itemIds.length)} items: those that at least ${minUsers} users had met at the fit`;
  return plain(`Wrote ${path}. The model is ${(modelBytes / 1e6).toFixed(1)} MB, and holds no user and ${kept}.`);
}
