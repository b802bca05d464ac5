import { readFileSync } from "node:fs";
import { extname, resolve, sep } from "node:path";
import type { ImageSource } from "./html.ts";

const TYPES: ReadonlyMap<string, string> = new Map([
  [".png", "png"],
  [".jpg", "jpeg"],
  [".jpeg", "jpeg"],
  [".svg", "svg+xml"],
]);

/** Our figures, and the author's own images from within the report's folder. */
export function imageSource(directory: string, figures: ReadonlyMap<string, Uint8Array>): ImageSource {
  return (name) => {
    const type = TYPES.get(extname(name).toLowerCase());
    const bytes = type && (figures.get(name) ?? readWithin(directory, name));
    return bytes && `data:image/${type};base64,${Buffer.from(bytes).toString("base64")}`;
  };
}

function readWithin(directory: string, link: string): Uint8Array | undefined {
  try {
    const path = resolve(directory, decodeURIComponent(link));
    return path.startsWith(resolve(directory) + sep) ? readFileSync(path) : undefined;
  } catch {
    // The page says in its place that the image is missing.
    return undefined;
  }
}
