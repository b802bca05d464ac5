import {
  type Attributes,
  describeItems,
  describeUsers,
  type ItemInfo,
  idColumns,
  idText,
  MatineeError,
  normalName,
  type UserInfo,
} from "@matinee/core";
import { type Location, tableSource } from "../sources/locate.ts";
import type { Source } from "../sources/source.ts";
import { loadTable } from "../table.ts";
import { attributesIn } from "./attributes.ts";

const ENDING = String.raw`\.(csv|dat|tsv|txt|parquet)`;
const CATALOGUE = new RegExp(String.raw`^((movies?|items)${ENDING}|u\.item)(\.gz)?$`, "i");
const LINKS = /^links\.csv(\.gz)?$/i;

export interface Catalogue {
  readonly file: string;
  /** Whether only its name suggests it, so that it is no fault if it describes other things. */
  readonly guessed?: boolean;
  /** What it says about each item, by whichever of its id columns best matches the ids in use. */
  describe(itemIds: readonly string[]): ReadonlyMap<string, ItemInfo>;
}

/** The catalogue at `path`, or else the one beside the events, which may be named after their item column. */
export async function findCatalogue(
  location: Location,
  itemColumn = "",
  path?: string,
): Promise<Catalogue | undefined> {
  const source = path === undefined ? await location.beside(CATALOGUE) : await tableSource(path);
  if (source) return loadCatalogue(source, await location.beside(LINKS));
  const noun = normalName(itemColumn).replace(/id$/, "");
  const namesake = noun && (await location.beside(new RegExp(String.raw`^${noun}(e?s)?${ENDING}(\.gz)?$`, "i")));
  return namesake
    ? loadCatalogue(namesake).then(
        (found) => ({ ...found, guessed: true }),
        () => undefined,
      )
    : undefined;
}

/** What a catalogue file says about each item. Where it has several columns of ids, `itemIds` tell which is meant. */
export async function readCatalogue(
  path: string,
  itemIds: readonly string[] = [],
): Promise<ReadonlyMap<string, ItemInfo>> {
  return (await loadCatalogue(await tableSource(path))).describe(itemIds);
}

export async function readUsers(path: string): Promise<Map<string, UserInfo>> {
  return describeUsers(await loadAttributes(await tableSource(path), "user"));
}

async function loadCatalogue(source: Source, linksSource?: Source): Promise<Catalogue> {
  const table = await loadAttributes(source, "item");
  const links = linksSource && describeItems(attributesIn(await loadTable(linksSource), "item"));
  const describeBy = (key: number): Map<string, ItemInfo> => {
    const info = describeItems({ ...table, key });
    for (const [id, { imdbId }] of links ?? []) {
      const known = info.get(id);
      if (known && imdbId) info.set(id, { ...known, imdbId });
    }
    return info;
  };
  // The likeliest case is worked out now, while other threads read the events.
  const likeliest = describeBy(table.key);
  return {
    file: source.name,
    describe(itemIds: readonly string[]): ReadonlyMap<string, ItemInfo> {
      const key = bestKey(table, itemIds);
      return key === table.key ? likeliest : describeBy(key);
    },
  };
}

async function loadAttributes(source: Source, role: "item" | "user"): Promise<Attributes> {
  const table = attributesIn(await loadTable(source), role);
  if (table.rows.length === 0) throw new MatineeError("BAD_DATA", `${source.name} has a header but no rows.`);
  return table;
}

/** Another id column wins only by matching far more, since a column of row numbers matches many ids by chance. */
function bestKey({ header, rows, key }: Attributes, itemIds: readonly string[]): number {
  const others = idColumns(header, "item").filter((at) => at !== key);
  if (others.length === 0) return key;
  const used = new Set(itemIds);
  const matches = (at: number): number => rows.filter((row) => used.has(idText(String(row[at])))).length;
  return others.find((at) => matches(at) > 2 * matches(key)) ?? key;
}
