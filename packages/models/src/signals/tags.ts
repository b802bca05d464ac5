import { countKeys, intern, sum } from "@matinee/core";
import type { Corpus } from "../data/corpus.ts";
import type { Links } from "./source.ts";

/** Each item's genres and tags, weighted by their rarity (IDF) and scaled to length 1. Undefined if none is shared. */
export function tagVectors({ items: { features }, itemCount }: Corpus): Links | undefined {
  if (features.members.length === 0) return undefined;
  const counts = countKeys(features.members.subarray(0, features.starts[itemCount]), features.vocabulary.length);
  const columnOf = new Map<number, number>();
  const starts = new Int32Array(itemCount + 1);
  const [members, values]: number[][] = [[], []];
  for (let item = 0; item < itemCount; item++) {
    const own = features.members
      .subarray(features.starts[item], features.starts[item + 1])
      .filter((tag) => counts[tag] > 1 && counts[tag] < itemCount && !features.vocabulary[tag].startsWith("year:"));
    const rarities = Array.from(own, (tag) => Math.log(itemCount / counts[tag]));
    const length = Math.sqrt(sum(rarities.map((rarity) => rarity ** 2)));
    own.forEach((tag, at) => {
      members.push(intern(columnOf, tag));
      values.push(rarities[at] / length);
    });
    starts[item + 1] = members.length;
  }
  return members.length > 0
    ? { starts, members: Int32Array.from(members), values: Float32Array.from(values) }
    : undefined;
}
