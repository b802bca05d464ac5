import type { ItemInfo } from "@matinee/core";
import type { Model } from "@matinee/models";

/** A table of changes says nothing of the columns that it lacks, so a known item keeps those. */
export function withKnownFields(changes: ReadonlyMap<string, ItemInfo>, model: Model): Map<string, ItemInfo> {
  const infos = [...changes.values()];
  const hasGenres = infos.some(({ genres }) => genres.length > 0);
  const tagColumns = new Set(infos.flatMap(({ tags = [] }) => tags.map(columnOf)));
  return new Map(
    Array.from(changes, ([id, info]) => {
      const known = model.describe(id);
      const keptTags = known?.tags?.filter((tag) => !tagColumns.has(columnOf(tag))) ?? [];
      const genres = hasGenres || !known ? info.genres : known.genres;
      return [id, { ...known, ...info, genres, tags: [...keptTags, ...(info.tags ?? [])] }];
    }),
  );
}

/** `brand:` for `brand:Acme`, and nothing for a plain tag. */
function columnOf(tag: string): string {
  return tag.slice(0, tag.indexOf(":") + 1);
}
