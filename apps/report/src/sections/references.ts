import { type Block, bullets } from "../markdown.ts";
import { SOURCES } from "../sources.ts";

/** The works that these blocks cite, and no others. */
export function references(blocks: readonly Block[]): Block[] {
  const cited = Object.values(SOURCES).filter(({ short }) =>
    blocks.some((block) => typeof block === "string" && block.includes(`(${short})`)),
  );
  return cited.length > 0 ? ["## References", bullets(cited.map(({ entry }) => entry))] : [];
}
